/* The problems that run from the top left to the bottom right. */
#include "generate/distances.h"
#include "generate/placement.h"

static void dig_straight(Map *map, Cell from, Cell to)
{
    for (Cell cell = from; cell != to;) {
        const int down = map_row(map, to) - map_row(map, cell);
        map_put(map, cell, TILE_OPEN);
        cell += down ? (down > 0 ? map->columns : -map->columns) : to > cell ? 1 : -1;
    }
}

static Cell nearest_in(const Map *map, const Worklist *list, Range region, Cell to)
{
    Cell nearest = worklist_cell(list, region.begin);

    for (int entry = region.begin; entry < region.end; entry++)
        if (steps_between(map, worklist_cell(list, entry), to) < steps_between(map, nearest, to))
            nearest = worklist_cell(list, entry);
    return nearest;
}

static int measure_from_goal(const Map *map, Worklist *list)
{
    worklist_restart(list, 0);
    flood(map, list, map->goal);
    return worklist_arrival(list, map->runner);
}

/* Opens a way from each corner to the largest region. Returns the moves of a shortest route, and
 * leaves the distances from the goal in the list. */
static int join_corners(Map *map, Worklist *list)
{
    map_put(map, map->runner, TILE_OPEN);
    const Range region = largest_region(map, list);
    dig_straight(map, map->runner, nearest_in(map, list, region, map->runner));
    dig_straight(map, map->goal, nearest_in(map, list, region, map->goal));
    return measure_from_goal(map, list);
}

/* Every route crosses each ring. The route has at least two moves. */
static void wall_up_a_ring(Map *map, const Worklist *list, int moves, Random *random)
{
    const Range ring = ring_at(list, 1 + (moves - 1) / 4 + random_below(random, moves / 2));

    for (int entry = ring.begin; entry < ring.end; entry++)
        map_put(map, worklist_cell(list, entry), TILE_WALL);
}

/* A route worth searching for has to turn back somewhere. */
bool place_corner_route(Map *map, Worklist *list, Order order, Random *random)
{
    const int moves = join_corners(map, list);

    if (order.ending != ENDING_NONE)
        return order.standard == 0 || moves > steps_between(map, map->runner, map->goal);
    if (moves >= 2)
        wall_up_a_ring(map, list, moves, random);
    return moves >= 2;
}

/* Two cells thick, from side to side. */
static bool build_barrier(Map *map, Random *random)
{
    const int furthest = steps_between(map, map->runner, map->goal);

    if (furthest < 3)
        return false;
    const int first = 1 + (furthest - 2) / 4 + random_below(random, (furthest - 1) / 2);
    for (Cell cell = 0; cell < map_cells(map); cell++)
        if ((steps_between(map, map->runner, cell) - first + 2) / 2 == 1)
            map_put(map, cell, TILE_WALL);
    return true;
}

/* Whether some wall lies between two cells whose distances differ by more than the way through. */
static bool has_short_cut_on_route(const Map *map, const Worklist *list)
{
    for (Cell cell = map->runner; cell != map->goal; cell = step_nearer(map, list, cell))
        for (Direction way = 0; way < (Direction)STRAIGHT_DIRECTIONS; way++) {
            const Cell wall = map_neighbour(map, cell, way);
            const Cell beyond = wall == NO_CELL ? NO_CELL : map_neighbour(map, wall, way);
            if (beyond != NO_CELL &&
                worklist_arrival(list, beyond) < worklist_arrival(list, cell) - 2)
                return true;
        }
    return false;
}

bool place_wall_to_break(Map *map, Worklist *list, Order order, Random *random)
{
    const int moves = join_corners(map, list);

    if (order.ending == ENDING_NONE)
        return build_barrier(map, random);
    if (order.ending == ENDING_ESCAPE)
        return order.standard == 0 || has_short_cut_on_route(map, list);
    if (moves >= 2)
        wall_up_a_ring(map, list, moves, random);
    return moves >= 2;
}

/* Walls in the last part of a shortest route, so that the fire has to go round by its start. */
static void build_firebreak(Map *map, const Worklist *list, int length)
{
    Cell before = NO_CELL;

    for (Cell cell = map->runner; cell != NO_CELL;) {
        const Cell next = cell == map->goal ? NO_CELL : step_nearer(map, list, cell);
        const Neighbours around = map_neighbours(map, cell);
        for (int move = 0; worklist_arrival(list, cell) < length && move < around.count; move++)
            if (around.at[move] != NO_CELL && around.at[move] != next && around.at[move] != before)
                map_put(map, around.at[move], TILE_WALL);
        before = cell;
        cell = next;
    }
}

/* How much further from the goal than the runner the nearest fire starts: about the longest wait.
 */
static int pick_lead(Order order, int room, Random *random)
{
    if (order.ending == ENDING_NONE)
        return -1 - random_below(random, 2);
    if (order.ending == ENDING_NARROW)
        return random_below(random, 2);
    return 2 + random_below(random, clamp(room - 1, 1, max_int(order.most_answer, 1)));
}

bool place_wait(Map *map, Worklist *list, Order order, Random *random)
{
    const int moves = join_corners(map, list);

    if (order.sources == 0) {
        if (order.ending == ENDING_NONE && moves >= 2)
            wall_up_a_ring(map, list, moves, random);
        return true;
    }
    if (order.ending != ENDING_NONE && list->last_minute < moves + 2 + moves / 8) {
        build_firebreak(map, list, (int)(moves * (50LL + random_below(random, 45)) / 100));
        measure_from_goal(map, list);
    }
    const int distance = moves + pick_lead(order, list->last_minute - moves, random);
    if (distance < 1 || distance > list->last_minute)
        return false;
    const Range ring = ring_at(list, distance);
    const Cell nearest = pick_cell(list, ring, random);
    Draw draw = {order.sources - 1, list->done.pushes - ring.begin - 1 - (distance <= moves)};
    if (nearest == map->runner || draw.left < draw.wanted)
        return false;
    map_put(map, nearest, TILE_SOURCE);
    for (int entry = ring.begin; draw.wanted > 0; entry++) {
        const Cell cell = worklist_cell(list, entry);
        if (cell != nearest && cell != map->runner && random_draws(random, &draw))
            map_put(map, cell, TILE_SOURCE);
    }
    return true;
}
