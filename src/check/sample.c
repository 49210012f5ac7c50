#include "check/sample.h"

#include "base/common.h"
#include "check/shapes.h"
#include "solve/answer.h"

enum { MOST_DOORS = 3, FEW_SOURCES = 6, MANY_SOURCES = 30, COURSE_TRIES = 100, DECIDER_TRIES = 60 };
enum { ANY_COURSE_PERCENT = 20, WALKOVER_PERCENT = 15, NARROW_ESCAPE_PERCENT = 40 };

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
    if (problem_has_goal(map->problem) || random_chance(random, 15))
        return;
    wall_the_border(map);
    for (int doors = 1 + random_below(random, MOST_DOORS); doors > 0; doors--)
        map_put(map, any_border_cell(map, random), TILE_OPEN);
}

/* A map with a runner and no hazard yet. Leaves nothing to free if it fails. */
static bool draw_course(Map *map, const Problem *problem, int most_side, Random *random,
                        int *answer)
{
    const int rows = draw_side(random, most_side);
    const int columns = draw_side(random, most_side);

    if (!map_init(map, rows, columns + (problem_has_goal(problem) && rows * columns == 1), problem))
        return false;
    draw_walls(map, random);
    if (problem_has_goal(problem))
        map_put(map, any_cell(map, random), TILE_GOAL);
    const Cell start = any_cell(map, random);
    map_put(map, start == map->goal ? (start + 1) % map_cells(map) : start, TILE_RUNNER);
    if (find_answer(map, answer))
        return true;
    map_free(map);
    return false;
}

static bool is_free(const Map *map, Cell cell)
{
    return cell != NO_CELL && map_tile(map, cell) == TILE_OPEN;
}

/* Finds whether one more source, on that free cell, would leave no escape. */
static bool try_source(Map *map, Cell cell, bool *is_fatal)
{
    int answer;

    map_put(map, cell, TILE_SOURCE);
    const bool has_memory = find_answer(map, &answer);
    map_put(map, cell, TILE_OPEN);
    *is_fatal = has_memory && answer == NO_ESCAPE;
    return has_memory;
}

/* These change the answer only for a program that lets the hazard go too fast or too far. */
static bool place_idle_sources(Map *map, Random *random, int answer)
{
    const int most = random_chance(random, 15) ? MANY_SOURCES : FEW_SOURCES;

    for (int tries = random_below(random, most + 1); tries > 0; tries--) {
        const Cell cell = any_cell(map, random);
        bool is_fatal;
        if (!is_free(map, cell))
            continue;
        if (!try_source(map, cell, &is_fatal))
            return false;
        if (!is_fatal || answer == NO_ESCAPE)
            map_put(map, cell, TILE_SOURCE);
    }
    return true;
}

/* Looks for two cells side by side, where a source on one is fatal and on the other is not. On
 * either of them it decides the race by a minute. Failing that, any fatal cell will do. */
static bool place_deciding_source(Map *map, Random *random)
{
    const bool wants_escape = random_chance(random, NARROW_ESCAPE_PERCENT);
    Cell chosen = NO_CELL;

    for (int tries = 0; tries < DECIDER_TRIES; tries++) {
        const Cell cell = any_cell(map, random);
        const Cell next =
            map_neighbour(map, cell, (Direction)random_below(random, STRAIGHT_DIRECTIONS));
        bool is_fatal = false;
        bool next_is_fatal = true;
        if ((is_free(map, cell) && !try_source(map, cell, &is_fatal)) ||
            (is_fatal && is_free(map, next) && !try_source(map, next, &next_is_fatal)))
            return false;
        if (!next_is_fatal) {
            chosen = wants_escape ? next : cell;
            break;
        }
        if (is_fatal && !wants_escape)
            chosen = cell;
    }
    if (chosen != NO_CELL)
        map_put(map, chosen, TILE_SOURCE);
    return true;
}

bool sample_draw(Map *map, const Problem *problem, int most_side, Random *random)
{
    const int least_answer =
        random_chance(random, ANY_COURSE_PERCENT) ? NO_ESCAPE : most_side / 2 + 1;
    int answer;

    for (int tries = 1;; tries++) {
        if (!draw_course(map, problem, most_side, random, &answer))
            return false;
        if (answer >= least_answer || tries == COURSE_TRIES)
            break;
        map_free(map);
    }
    const bool is_race = answer != NO_ESCAPE && !random_chance(random, WALKOVER_PERCENT);
    if (place_idle_sources(map, random, answer) && (!is_race || place_deciding_source(map, random)))
        return true;
    map_free(map);
    return false;
}
