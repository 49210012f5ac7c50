#include "generate/generate.h"

/* Small maps are cheap, and by chance often poor, so they get more attempts. */
enum { CELLS_FOR_ALL_ATTEMPTS = 1000000, LEAST_ATTEMPTS = 2, MOST_ATTEMPTS = 200 };
enum { SIDE_FOR_EACH_SOURCE = 12, LEAST_FRAMED_SIDE = 3 };

const char *ending_name(int index)
{
    static const char *const names[ENDING_ANY] = {"escape", "narrow", "none"};

    return index < ENDING_ANY ? names[index] : NULL;
}

Recipe recipe_for(const Terrain *terrain, int rows, int columns, const Problem *problem)
{
    const int sources = 1 + min_int(rows, columns) / SIDE_FOR_EACH_SOURCE;

    return (Recipe){terrain, rows, columns, problem, terrain->usual_walls, sources, ENDING_ANY};
}

/* Without a frame, a runner that may leave the map would do so at once. */
static Rect area_of(const Recipe *recipe)
{
    const int frame = recipe->terrain->needs_frame || !problem_has_goal(recipe->problem);

    return (Rect){frame, frame, recipe->rows - 2 * frame, recipe->columns - 2 * frame};
}

static bool fail_to_fit(const Recipe *recipe, Text *error)
{
    return text_fail(error,
                     "found no room for that race in %d x %d; try a larger map, fewer walls or "
                     "fewer sources",
                     recipe->rows, recipe->columns);
}

static bool check_recipe(const Recipe *recipe, Text *error)
{
    const Terrain *terrain = recipe->terrain;
    const Rect area = area_of(recipe);

    if (recipe->walls < terrain->least_walls || recipe->walls > terrain->most_walls)
        return text_fail(error, "%s takes from %d to %d percent of walls, not %d", terrain->name,
                         terrain->least_walls, terrain->most_walls, recipe->walls);
    if (area.rows < 1 || area.columns < 1)
        return text_fail(error, "this map needs a wall all round; expected at least %d x %d",
                         LEAST_FRAMED_SIDE, LEAST_FRAMED_SIDE);
    if (recipe->ending == ENDING_NARROW && recipe->sources == 0)
        return text_fail(error, "a narrow escape needs at least one source");
    if (recipe->sources > (long long)area.rows * area.columns * (100 - recipe->walls) / 100)
        return fail_to_fit(recipe, error);
    return true;
}

static Ending pick_ending(const Recipe *recipe, Random *random)
{
    static const Ending mix[] = {ENDING_NARROW, ENDING_NARROW, ENDING_ESCAPE, ENDING_NONE};

    if (recipe->ending != ENDING_ANY)
        return recipe->ending;
    return recipe->sources ? mix[random_below(random, COUNT(mix))] : ENDING_ESCAPE;
}

static void build_frame(Map *map)
{
    fill_with_walls(map, (Rect){0, 0, 1, map->columns});
    fill_with_walls(map, (Rect){0, 0, map->rows, 1});
    fill_with_walls(map, (Rect){map->rows - 1, 0, 1, map->columns});
    fill_with_walls(map, (Rect){0, map->columns - 1, map->rows, 1});
}

static Placement attempt(const Recipe *recipe, Race race, Random *random, Map *map)
{
    const Rect area = area_of(recipe);

    if (!map_init(map, recipe->rows, recipe->columns, recipe->problem))
        return RACE_OUT_OF_MEMORY;
    if (area.top > 0)
        build_frame(map);
    const Placement placement = recipe->terrain->build(map, area, recipe->walls, random)
                                    ? place_race(map, race, random)
                                    : RACE_OUT_OF_MEMORY;
    if (placement != RACE_PLACED)
        map_free(map);
    return placement;
}

bool generate_map(const Recipe *recipe, Random *random, Map *map, Text *error)
{
    const int attempts = clamp(CELLS_FOR_ALL_ATTEMPTS / (recipe->rows * recipe->columns),
                               LEAST_ATTEMPTS, MOST_ATTEMPTS);
    Placement placement = RACE_DOES_NOT_FIT;

    *map = (Map){0};
    if (!check_recipe(recipe, error))
        return false;
    Race race = {pick_ending(recipe, random), recipe->sources, 0};
    for (int i = 0; i < attempts && placement == RACE_DOES_NOT_FIT; i++) {
        /* The standard sinks, and the second half of the attempts take any race that fits. */
        race.standard = max_int(100 - 200 * (i + 1) / attempts, 0);
        if (race.standard == 0)
            race.ending = pick_ending(recipe, random);
        placement = attempt(recipe, race, random, map);
    }
    if (placement == RACE_OUT_OF_MEMORY)
        return text_fail_memory(error);
    return placement == RACE_PLACED || fail_to_fit(recipe, error);
}
