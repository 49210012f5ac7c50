#include "check/sample.h"

#include "base/common.h"
#include "check/shapes.h"
#include "core/answer.h"

enum { MOST_DOORS = 3, START_TRIES = 4, DECENT_ESCAPE = 3, FEW_SOURCES = 6, MANY_SOURCES = 30 };

static int draw_side(Random *random, int most_side)
{
    return random_chance(random, 10) ? 1 + random_below(random, 2)
                                     : 3 + random_below(random, most_side - 2);
}

static Cell any_cell(const Map *map, Random *random)
{
    return random_below(random, map_cells(map));
}

static Cell any_border_cell(const Map *map, Random *random)
{
    Cell cell;

    do
        cell = any_cell(map, random);
    while (!map_on_border(map, cell));
    return cell;
}

/* Scattered walls, or the pillars of a maze with walls between some of them. */
static void draw_walls(Map *map, Random *random)
{
    static const int densities[] = {0, 10, 20, 30, 40};
    const int percent = densities[random_below(random, COUNT(densities))];
    const bool is_maze = random_chance(random, 25);

    for (Cell cell = 0; cell < map_cells(map); cell++) {
        const int odd_axes = map_row(map, cell) % 2 + map_column(map, cell) % 2;
        const bool is_fixed = is_maze && odd_axes != 1;
        if (is_fixed ? odd_axes == 0 : random_chance(random, percent))
            map_put(map, cell, TILE_WALL);
    }
    if (map->goal == GOAL_DEN || random_chance(random, 15))
        return;
    wall_the_border(map);
    for (int doors = 1 + random_below(random, MOST_DOORS); doors > 0; doors--)
        map_put(map, any_border_cell(map, random), TILE_OPEN);
}

/* Prefers a start from which the way out takes a while. */
static bool place_runner(Map *map, Random *random, int *answer)
{
    Tile covered = TILE_OPEN;

    *answer = NO_ESCAPE;
    for (int tries = 0; tries < START_TRIES && *answer < DECENT_ESCAPE; tries++) {
        Cell cell = any_cell(map, random);
        if (cell == map->den)
            cell = (cell + 1) % map_cells(map);
        if (map->runner != NO_CELL)
            map_put(map, map->runner, covered);
        covered = map_tile(map, cell);
        map_put(map, cell, TILE_RUNNER);
        if (!find_answer(map, answer))
            return false;
    }
    return true;
}

/* Most sources that would end the escape are taken back, so the rest press close upon it. */
static bool place_sources(Map *map, Random *random, int answer)
{
    const int most = random_chance(random, 15) ? MANY_SOURCES : FEW_SOURCES;

    for (int tries = random_below(random, most + 1); tries > 0; tries--) {
        const Cell cell = any_cell(map, random);
        const Tile covered = map_tile(map, cell);
        int pressed;
        if (covered == TILE_RUNNER || covered == TILE_DEN)
            continue;
        map_put(map, cell, TILE_SOURCE);
        if (!find_answer(map, &pressed))
            return false;
        if (pressed != NO_ESCAPE)
            continue;
        if (answer == NO_ESCAPE || random_chance(random, 20))
            break;
        map_put(map, cell, covered);
    }
    return true;
}

bool sample_draw(Map *map, Goal goal, int most_side, Random *random)
{
    const int rows = draw_side(random, most_side);
    const int columns = draw_side(random, most_side);
    int answer;

    if (!map_init(map, rows, columns + (goal == GOAL_DEN && rows * columns == 1), goal))
        return false;
    draw_walls(map, random);
    if (goal == GOAL_DEN)
        map_put(map, any_cell(map, random), TILE_DEN);
    if (place_runner(map, random, &answer) && place_sources(map, random, answer))
        return true;
    map_free(map);
    return false;
}
