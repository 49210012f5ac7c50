#include "search/own_search.h"

#include <stdio.h>

int move_between(const Map *map, Point from, Point to)
{
    static const Point offsets[ALL_DIRECTIONS] = {
        [UP] = {0, -1, 0},         [DOWN] = {0, 1, 0},       [LEFT] = {0, 0, -1},
        [RIGHT] = {0, 0, 1},       [UP_LEFT] = {0, -1, -1},  [DOWN_RIGHT] = {0, 1, 1},
        [UP_RIGHT] = {0, -1, 1},   [DOWN_LEFT] = {0, 1, -1}, [LAYER_BEFORE] = {-1, 0, 0},
        [LAYER_AFTER] = {1, 0, 0},
    };

    for (int move = 0; move < map->problem->move_count; move++) {
        const Point offset = offsets[map->problem->moves[move]];
        if (to.layer - from.layer == offset.layer && to.row - from.row == offset.row &&
            to.column - from.column == offset.column)
            return move;
    }
    return NO_MOVE;
}

PointName point_name(const Map *map, Point point)
{
    PointName name;

    if (map->problem->has_layers)
        snprintf(name.bytes, sizeof name.bytes, "(%d, %d, %d)", point.layer, point.row,
                 point.column);
    else
        snprintf(name.bytes, sizeof name.bytes, "(%d, %d)", point.row, point.column);
    return name;
}
