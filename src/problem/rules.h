/* The rules of a move, each written once: what blocks it, who wins a tie, and where the exits are.
 * Only solve/ restates any. They are inline because they are the search's inner loop. */
#pragma once

#include "base/rect.h"
#include "problem/map.h"

/* What becomes of a cell in one operation of a search. */
typedef enum {
    VERDICT_NONE,
    VERDICT_POPPED,
    VERDICT_PUSHED,
    VERDICT_PUSHED_AGAIN,
    VERDICT_ESCAPES, /* pushed too, unless it is off the map */
    VERDICT_OFF_MAP,
    VERDICT_WALL,
    VERDICT_GOAL, /* which the hazard does not enter */
    VERDICT_SEEN,
    VERDICT_TAKEN, /* from here on, the runner loses to the hazard */
    VERDICT_TIE,
    VERDICT_READS_AS_ZERO,
    VERDICT_CAUGHT,
    VERDICT_COUNT,
} Verdict;

static inline bool verdict_pushes(Verdict verdict, Cell next)
{
    return verdict >= VERDICT_PUSHED && verdict <= VERDICT_ESCAPES && next != NO_CELL;
}

static inline bool verdict_loses_race(Verdict verdict)
{
    return verdict >= VERDICT_TAKEN;
}

/* Whether the runner escapes on that cell, or by a step from it. */
static inline bool rule_is_exit(const Map *map, Cell cell)
{
    return problem_has_goal(map->problem) ? cell == map->goal : map_on_border(map, cell);
}

/* The same cells, walls included, as rectangles that may overlap. Returns how many. */
enum { MOST_EXIT_AREAS = 4 };
static inline int rule_exit_areas(const Map *map, Rect areas[MOST_EXIT_AREAS])
{
    if (problem_has_goal(map->problem)) {
        areas[0] = (Rect){map_row(map, map->goal), map_column(map, map->goal), 1, 1};
        return 1;
    }
    areas[0] = (Rect){0, 0, 1, map->columns};
    areas[1] = (Rect){map->rows - 1, 0, 1, map->columns};
    areas[2] = (Rect){0, 0, map->rows, 1};
    areas[3] = (Rect){0, map->columns - 1, map->rows, 1};
    return MOST_EXIT_AREAS;
}

/* Whether a runner that has just moved there has escaped. NO_CELL is off the map. */
static inline bool rule_escapes_at(const Map *map, Cell cell)
{
    if (map->problem->exit == EXIT_OFF_MAP)
        return cell == NO_CELL;
    return cell != NO_CELL && rule_is_exit(map, cell);
}

/* What the map alone says of a move to `next`: VERDICT_PUSHED if nothing there blocks it. */
static inline Verdict rule_ground(const Map *map, Side side, Cell next)
{
    if (next == NO_CELL)
        return side == RUNNER && rule_escapes_at(map, next) ? VERDICT_ESCAPES : VERDICT_OFF_MAP;
    if (map_is_wall(map, next))
        return VERDICT_WALL;
    return side == HAZARD && next == map->goal ? VERDICT_GOAL : VERDICT_PUSHED;
}

/* Whether the runner may enter a cell in that minute. The hazard moves first, and so wins a tie. */
static inline Verdict rule_race(int runner_minute, int hazard_minute)
{
    if (runner_minute < hazard_minute)
        return VERDICT_PUSHED;
    return runner_minute == hazard_minute ? VERDICT_TIE : VERDICT_TAKEN;
}
