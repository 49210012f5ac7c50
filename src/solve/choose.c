/* Picks the search that suits a map, from a sample of its walls. */
#include "solve/solvers.h"

enum {
    /* On anything narrower, blocks would hold mostly padding. */
    NARROWEST_FOR_BLOCKS = 2 * BLOCK_SIDE,
    /* A prime, so that the samples do not keep to a few columns. */
    SAMPLE_STRIDE = 1021,
    /* Open ground has at least one 2 x 2 square of floor for this many cells of floor. */
    FLOOR_A_SQUARE = 8,
    /* Straight walls have at most one end or corner for this many cells of floor. */
    FLOOR_A_CORNER = 64,
    /* A search that outlasts this many walks from corner to corner is in a winding corridor. */
    MOST_CROSSINGS = 3,
};

typedef struct {
    int floor, squares, corners;
} Sample;

static Sample sample_walls(const Map *map)
{
    Sample sample = {0};

    for (Cell cell = 0; cell + map->columns + 64 < map_cells(map); cell += SAMPLE_STRIDE) {
        const Bits upper = floor_from(map, cell);
        const Bits lower = floor_from(map, cell + map->columns);
        const Bits both = upper & lower;
        const Bits either = upper ^ lower;
        sample.floor += __builtin_popcountll(upper);
        sample.squares += __builtin_popcountll(both & both >> 1);
        sample.corners += __builtin_popcountll((either ^ either >> 1) << 1);
    }
    return sample;
}

/* A block's move costs about as much as a cell's, and at least half of a maze is floor. Open
 * ground needs far fewer moves than that, unless the runner turns out to be in a corridor. */
SearchPlan plan_search(const Map *map)
{
    const Sample sample = sample_walls(map);
    const bool is_wide = min_int(map_layer_rows(map), map->columns) >= NARROWEST_FOR_BLOCKS;
    SearchPlan plan = {.is_regular = sample.corners * FLOOR_A_CORNER < sample.floor};

    if (is_wide && sample.squares * FLOOR_A_SQUARE > sample.floor)
        plan.budget = (Budget){map_cells(map) / 2, MOST_CROSSINGS * (map->rows + map->columns)};
    return plan;
}

int solve_task(const SearchTask *task, Way *way)
{
    if (!way && fits_one_word(task))
        return solve_in_one_word(task);
    const SearchPlan plan = plan_search(task->map);
    const int minute = plan.budget.moves > 0 && !(way && task->breaks_wall)
                           ? solve_by_blocks(task, plan.budget, INSTRUCTIONS_BEST, way)
                           : SOLVE_OVER_BUDGET;

    return minute == SOLVE_OVER_BUDGET ? solve_by_cells(task, plan.is_regular, way) : minute;
}
