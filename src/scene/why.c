#include "scene/why.h"

#include "core/answer.h"
#include "scene/narration.h"
#include "scene/words.h"

enum { MOST_LETTERS = 12 };

/* When the runner could be on the cell if that were its goal: with the hazard, and without. */
static bool race_to(const Map *map, Cell cell, int *in_race, int *unhurried)
{
    Map detour;

    if (!map_copy(&detour, map))
        return false;
    if (map->den != NO_CELL)
        map_put(&detour, map->den, TILE_WALL);
    map_put(&detour, cell, TILE_DEN);
    detour.goal = GOAL_DEN;
    bool has_memory = find_answer(&detour, in_race);
    memset(detour.sources, 0, bits_words(map_cells(map)) * sizeof(Bits));
    has_memory = has_memory && find_answer(&detour, unhurried);
    map_free(&detour);
    return has_memory;
}

static bool explain_absence(const Scene *scene, Cell cell, int hazard, Text *text)
{
    int in_race;
    int unhurried;

    if (!race_to(scene->map, cell, &in_race, &unhurried))
        return false;
    if (unhurried == NO_ESCAPE)
        text_say(text, "Walls leave no way there from the start.");
    else if (unhurried == hazard && in_race == hazard)
        text_say(text, "The way there takes just as long, and a tie is lost.");
    else if (unhurried >= hazard)
        text_say(text, "The way there takes until minute %d, which is too late.", unhurried);
    else if (in_race == NO_ESCAPE || in_race >= hazard)
        text_tell(text, words_of(scene->format)->way_is_cut);
    else
        text_say(text, "The way there takes until minute %d; the search is over before that.",
                 in_race);
    return true;
}

bool explain_cell(const Scene *scene, Cell cell, Text *text)
{
    const Words *words = words_of(scene->format);
    const int hazard = worklist_arrival(&scene->record->lists[HAZARD], cell);
    const int runner = worklist_arrival(&scene->record->lists[RUNNER], cell);

    text_add(text, "%s: ", cell_name(scene->map, cell).bytes);
    if (map_is_wall(scene->map, cell)) {
        text_say(text, "It is a wall, so nobody gets there.");
        return true;
    }
    text_say(text, hazard == NEVER ? words->never_arrives : words->arrives[HAZARD], hazard);
    text_space(text);
    if (runner == NEVER)
        return explain_absence(scene, cell, hazard, text);
    text_say(text, words->arrives[RUNNER], runner);
    if (hazard != NEVER) {
        text_space(text);
        text_say_plural(text, (Plural)NN_("The margin is %d minute.", "The margin is %d minutes."),
                        hazard - runner, hazard - runner);
    }
    return true;
}

void explain_frontier(const Scene *scene, Side side, int minute, Cell cell, Text *text)
{
    const Worklist *list = &scene->record->lists[side];
    const Neighbours around = map_neighbours(scene->map, cell);
    const Progress before = worklist_after(list, worklist_count_before(list, minute - 1));
    Cell from = NO_CELL;

    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
        if (around.at[direction] != NO_CELL &&
            worklist_arrival(list, around.at[direction]) == minute - 1)
            from = around.at[direction];
    const Verdict verdict = judge(scene->record, side, (Move){cell, cell, minute, before});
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
    text_tell(text, words_of(scene->format)->sides[route->side]);
    text_add(text, ": %s %.*s%s", cell_name(scene->map, route->start).bytes, MOST_LETTERS,
             route->letters, route->length > MOST_LETTERS ? "..." : "");
}
