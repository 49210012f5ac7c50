#include "solve/answer.h"

#include "base/common.h"
#include "solve/solvers.h"

enum {
    /* On anything narrower, blocks would hold mostly padding. */
    NARROWEST_FOR_BLOCKS = 2 * BLOCK_SIDE,
    /* A prime, so that the samples do not keep to a few columns. */
    SAMPLE_STRIDE = 1021,
    /* Open ground has at least one 2 x 2 square of floor for this many cells of floor. */
    FLOOR_A_SQUARE = 8,
    /* A race that outlasts this many walks from corner to corner is in a winding corridor. */
    MOST_CROSSINGS = 3,
};

static bool is_open_ground(const Map *map)
{
    int floor = 0;
    int squares = 0;

    for (Cell cell = 0; cell + map->columns + 64 < map_cells(map); cell += SAMPLE_STRIDE) {
        const Bits upper = floor_from(map, cell);
        const Bits pairs = upper & floor_from(map, cell + map->columns);
        floor += __builtin_popcountll(upper);
        squares += __builtin_popcountll(pairs & pairs >> 1);
    }
    return squares * FLOOR_A_SQUARE > floor;
}

/* A block's move costs about as much as a cell's, and at least half of a maze is floor. Open
 * ground needs far fewer moves than that, unless the runner turns out to be in a corridor. */
Budget block_budget(const Map *map)
{
    const bool is_wide = min_int(map->rows, map->columns) >= NARROWEST_FOR_BLOCKS;

    if (!is_wide || !is_open_ground(map))
        return (Budget){0};
    return (Budget){map_cells(map) / 2, MOST_CROSSINGS * (map->rows + map->columns)};
}

static bool solve_race(const Map *map, int *answer)
{
    const Budget budget = block_budget(map);
    int minute =
        budget.moves > 0 ? solve_by_blocks(map, budget, INSTRUCTIONS_BEST) : SOLVE_OVER_BUDGET;

    if (minute == SOLVE_OVER_BUDGET)
        minute = solve_by_cells(map);
    if (minute == SOLVE_OUT_OF_MEMORY)
        return false;
    /* Only the border is a goal in itself; from any other exit there is a last move to make. */
    *answer = minute == NO_ESCAPE ? NO_ESCAPE : minute + (map->problem->exit != EXIT_BORDER);
    return true;
}

bool solve_map(const Map *map, bool wants_route, Answer *answer)
{
    *answer = (Answer){0};
    if (map->problem->idea == IDEA_RACE && !wants_route)
        return solve_race(map, &answer->value);
    return answer_by_search(map, algorithm_of(METHOD_LOCKSTEP), wants_route, answer);
}

bool find_answer(const Map *map, int *answer)
{
    Answer whole;
    const bool has_memory = solve_map(map, false, &whole);

    *answer = whole.value;
    answer_free(&whole);
    return has_memory;
}
