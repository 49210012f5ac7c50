/* The problems that cover all the open ground: a spread, and regions. */
#include "generate/distances.h"
#include "generate/placement.h"

static void wall_in(Map *map, Cell cell)
{
    const Neighbours around = map_neighbours(map, cell);

    map_put(map, cell, TILE_OPEN);
    for (int move = 0; move < around.count; move++)
        if (around.at[move] != NO_CELL)
            map_put(map, around.at[move], TILE_WALL);
}

/* The sources go in the largest region. Any other is filled in, unless some cell is to be missed.
 */
bool place_spread(Map *map, Worklist *list, Order order, Random *random)
{
    if (order.ending == ENDING_NONE)
        wall_in(map, random_below(random, map_cells(map)));
    const Range region = largest_region(map, list);
    Draw draw = {order.sources, range_length(region)};

    if (draw.left < max_int(draw.wanted, 1) + (order.standard > 0))
        return false;
    for (int entry = 0; entry < list->done.pushes; entry++) {
        const bool is_inside = entry >= region.begin && entry < region.end;
        if (is_inside && random_draws(random, &draw))
            map_put(map, worklist_cell(list, entry), TILE_SOURCE);
        else if (!is_inside && order.ending != ENDING_NONE)
            map_put(map, worklist_cell(list, entry), TILE_WALL);
    }
    return true;
}

/* There should be several, and none so large that it is most of the answer. */
bool place_regions(Map *map, Worklist *list, Order order, Random *random)
{
    const int largest = range_length(largest_region(map, list));

    (void)random;
    return order.standard == 0 ||
           (long long)largest * 100 < (long long)list->done.pushes * (100 - order.standard / 2);
}
