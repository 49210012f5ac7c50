#include "search/route.h"

#include <stdlib.h>

/* Traces back from `cell`, leaving room for `extra` more moves. */
static bool trace(Route *route, const Record *record, Side side, Cell cell, int extra)
{
    const Worklist *list = &record->lists[side];
    const int moves = worklist_arrival(list, cell);

    *route = (Route){
        .side = side,
        .length = moves + extra,
        .letters = calloc((size_t)moves + (size_t)extra + 1, 1),
        .cells = bits_new(map_cells(record->map)),
    };
    if (!route->letters || !route->cells) {
        route_free(route);
        return false;
    }
    bits_put(route->cells, cell, true);
    for (int move = moves - 1; move >= 0; move--) {
        const Direction came = list->entries[worklist_entry_of(list, cell)].came;
        route->letters[move] = DIRECTION_LETTERS[came];
        cell = map_neighbour(record->map, cell, opposite(came));
        bits_put(route->cells, cell, true);
    }
    route->start = cell;
    return true;
}

bool route_to_cell(Route *route, const Record *record, Side side, Cell cell)
{
    return trace(route, record, side, cell, 0);
}

bool route_of_escape(Route *route, const Record *record)
{
    const bool steps_off = record->map->goal == GOAL_OFF_MAP;

    if (!trace(route, record, RUNNER, record->outcome.last_cell, steps_off))
        return false;
    if (steps_off)
        route->letters[route->length - 1] = DIRECTION_LETTERS[record->outcome.exit];
    return true;
}

void route_free(Route *route)
{
    free(route->letters);
    free(route->cells);
    *route = (Route){0};
}

bool find_route(const Map *map, int *answer, Route *route)
{
    Record *record = record_new(map, algorithm_of(METHOD_LOCKSTEP));

    *route = (Route){0};
    if (!record)
        return false;
    record_to_outcome(record);
    *answer = record->outcome.answer;
    const bool has_memory = *answer == NO_ESCAPE || route_of_escape(route, record);
    record_free(record);
    return has_memory;
}

Direction route_direction(const Route *route, int move)
{
    return direction_lettered(route->letters[move]);
}

Cell route_cell_after(const Route *route, const Map *map, int moves)
{
    Cell cell = route->start;

    if (moves == 0)
        return cell;
    /* Only the last move can leave the map. */
    for (int move = 0; move < moves - 1; move++)
        cell += map_offset(map, route_direction(route, move));
    return map_neighbour(map, cell, route_direction(route, moves - 1));
}
