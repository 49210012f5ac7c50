#include "scene/why.h"

#include "scene/label.h"
#include "scene/narration.h"
#include "solve/answer.h"

enum { MOST_MOVES_TOLD = 12 };

/* When the runner could be on a cell if that were its goal; each may be NO_ESCAPE. */
typedef struct {
    int in_race;
    int without_hazard; /* with no hazard */
    int through_den;    /* with no hazard, and the den as floor */
} Detour;

static bool race_to(const Map *map, Cell cell, Detour *minutes)
{
    Map copy;

    if (!map_copy(&copy, map))
        return false;
    if (map->goal != NO_CELL)
        map_put(&copy, map->goal, TILE_WALL);
    map_put(&copy, cell, TILE_GOAL);
    copy.problem = &problems[RACE_TO_GOAL];
    bool has_memory = find_answer(&copy, &minutes->in_race);
    memset(copy.sources, 0, bits_words(map_cells(map)) * sizeof(Bits));
    has_memory = has_memory && find_answer(&copy, &minutes->without_hazard);
    if (map->goal != NO_CELL && map->goal != cell)
        map_put(&copy, map->goal, TILE_OPEN);
    has_memory = has_memory && find_answer(&copy, &minutes->through_den);
    map_free(&copy);
    return has_memory;
}

static bool explain_absence(const Scene *scene, Cell cell, int hazard, Text *text)
{
    Detour minutes;

    if (!race_to(scene->map, cell, &minutes))
        return false;
    const int in_race = minutes.in_race;
    const int without_hazard = minutes.without_hazard;
    if (minutes.through_den == NO_ESCAPE)
        text_say(text, "Walls leave no way there from the start.");
    else if (without_hazard == NO_ESCAPE)
        text_say(text, "The only way there is through the den, where the search ends.");
    else if (in_race == without_hazard &&
             rule_race(scene->map, cell, without_hazard, hazard) == VERDICT_TIE)
        text_say(text, "The way there takes just as long, and a tie is lost.");
    else if (verdict_loses_race(rule_race(scene->map, cell, without_hazard, hazard)))
        text_say(text, "The way there takes until minute %d, which is too late.", without_hazard);
    else if (in_race == NO_ESCAPE ||
             verdict_loses_race(rule_race(scene->map, cell, in_race, hazard)))
        text_tell(text, scene->skin->way_is_cut);
    else
        text_say(text, "The way there takes until minute %d; the search is over before that.",
                 in_race);
    return true;
}

bool explain_cell(const Scene *scene, Cell cell, Text *text)
{
    const Skin *skin = scene->skin;
    const int hazard = trace_arrival(scene->trace, HAZARD, cell);
    const int runner = trace_arrival(scene->trace, RUNNER, cell);

    text_add(text, "%s: ", cell_name(scene->map, cell).bytes);
    if (map_is_wall(scene->map, cell)) {
        text_tell(text, skin->is_wall);
        return true;
    }
    text_say(text, hazard == NEVER ? skin->never_arrives : skin->arrives[HAZARD], hazard);
    text_space(text);
    if (runner == NEVER)
        return explain_absence(scene, cell, hazard, text);
    text_say(text, skin->arrives[RUNNER], runner);
    if (hazard != NEVER) {
        text_space(text);
        text_say_plural(text, (Plural)NN_("The margin is %d minute.", "The margin is %d minutes."),
                        hazard - runner, hazard - runner);
    }
    return true;
}

void explain_frontier(const Scene *scene, Side side, int minute, Cell cell, Text *text)
{
    const Neighbours around = map_neighbours(scene->map, cell);
    Cell from = NO_CELL;

    for (int move = 0; move < around.count; move++)
        if (around.at[move] != NO_CELL &&
            trace_arrival(scene->trace, side, around.at[move]) == minute - 1)
            from = around.at[move];
    const Verdict verdict = trace_judge(scene->trace, side, cell, minute);
    text_space(text);
    if (!verdict_pushes(verdict, cell) && (from != NO_CELL || verdict != VERDICT_TIE))
        narrate_operation(scene, side, (Operation){verdict, cell, cell, UP}, minute, text);
    else if (from == NO_CELL)
        text_say(text, "%s is too far: none of its neighbours was reached at minute %d.",
                 cell_name(scene->map, cell).bytes, minute - 1);
    else
        text_say(text, "%s is free, and next to %s, which was reached at minute %d.",
                 cell_name(scene->map, cell).bytes, cell_name(scene->map, from).bytes, minute - 1);
}

void explain_route(const Scene *scene, const Route *route, Text *text)
{
    text_tell(text, scene->skin->sides[route->side]);
    text_add(text, ": %s ", cell_name(scene->map, route->start).bytes);
    for (int move = 0; move < min_int(route->length, MOST_MOVES_TOLD); move++)
        text_add(text, "%s", label_arrow(route_direction(route, move), false));
    text_add(text, "%s", route->length > MOST_MOVES_TOLD ? "..." : "");
}
