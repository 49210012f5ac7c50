#include "scene/legend.h"

static LegendEntry *add(Legend *legend, Role role, const char *name)
{
    LegendEntry *entry = &legend->entries[legend->count++];

    *entry = (LegendEntry){look_of_role(role), name, NO_SIZE};
    /* The shade that most such cells have. */
    entry->look.age = 3;
    return entry;
}

static void add_marks(Legend *legend, const Scene *scene)
{
    if (scene->guess.cells && scene->guess.revealed) {
        add(legend, ROLE_RIGHT, N_("right"));
        add(legend, ROLE_MISSED, N_("missed"));
        add(legend, ROLE_WRONG, N_("wrong"));
    } else if (scene->guess.cells) {
        add(legend, ROLE_MARKED, N_("your guess"));
    } else if (scene_shows_operation(scene)) {
        add(legend, ROLE_POPPED, N_("popped"));
        add(legend, ROLE_ACCEPTED, N_("pushed"));
        add(legend, ROLE_REFUSED, N_("refused"));
    }
}

Legend legend_of(const Scene *scene)
{
    const Skin *skin = scene->skin;
    const bool has_hazard = scene_has_hazard(scene);
    Legend legend = {.count = 0};

    if (has_hazard)
        add(&legend, ROLE_HAZARD_FRONT, skin->front)->size = scene_frontier_size(scene, HAZARD);
    if (scene->walking)
        add(&legend, ROLE_WALKER, skin->sides[RUNNER])->look.letter =
            scene->format->symbols[TILE_RUNNER];
    else
        add(&legend, ROLE_RUNNER_FRONT,
            trace_traits(scene->trace)->repeats_cells ? N_("entries") : N_("could be here"))
            ->size = scene_frontier_size(scene, RUNNER);
    add_marks(&legend, scene);
    if (scene->routes[RUNNER])
        add(&legend, ROLE_ROUTE, N_("route"))->look.arrow = RIGHT;
    if (scene->routes[HAZARD])
        add(&legend, ROLE_HAZARD_ROUTE, N_("hazard's route"))->look.arrow = RIGHT;
    add(&legend, problem_has_goal(scene->map->problem) ? ROLE_GOAL : ROLE_EXIT,
        exit_words_of(scene->format)->name);
    if (has_hazard)
        add(&legend, ROLE_HAZARD, skin->behind);
    if (!scene->walking || scene->footprints)
        add(&legend, ROLE_TRAIL, N_("visited"));
    if (scene->forecasts)
        add(&legend, ROLE_FORECAST, N_("taken later"))->look.minute = 9;
    add(&legend, ROLE_WALL, skin->wall);
    return legend;
}

void legend_describe(const LegendEntry *entry, Text *text)
{
    text_tell(text, entry->name);
    if (entry->size != NO_SIZE)
        text_add(text, " %s", grouped(entry->size).digits);
}
