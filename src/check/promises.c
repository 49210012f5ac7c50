#include "check/promises.h"

#include "solve/answer.h"

Extent extent_allowed(const Format *format, Extent wanted)
{
    const int least = max_int(format->least_side, 1);
    Extent extent = {
        clamp(wanted.rows, least, format->judge_side),
        clamp(wanted.columns, least, format->judge_side),
        clamp(wanted.layers, 1, format->most_layers),
    };

    if (format->is_square)
        extent.rows = extent.columns = min_int(extent.rows, extent.columns);
    while (format->most_cells && extent.rows * extent.columns > format->most_cells)
        --*(extent.rows > extent.columns ? &extent.rows : &extent.columns);
    return extent;
}

bool map_init_allowed(Map *map, const Format *format, Extent wanted)
{
    const Extent extent = extent_allowed(format, wanted);

    if (!map_init(map, extent.rows * extent.layers, extent.columns, format->problem))
        return false;
    map->layers = extent.layers;
    return true;
}

static bool is_clear(const Map *map, Cell cell)
{
    return cell != NO_CELL && !map_is_wall(map, cell) && !map_is_source(map, cell);
}

bool find_whether_promised(const Format *format, const Map *map, bool *is_promised)
{
    const Extent extent = extent_of(map);
    const Extent allowed = extent_allowed(format, extent);
    const int cells = map_cells(map);
    int answer = 0;

    *is_promised = memcmp(&extent, &allowed, sizeof extent) == 0 &&
                   (!problem_has_start(map->problem) || is_clear(map, map->runner)) &&
                   (!problem_has_goal(map->problem) || is_clear(map, map->goal)) &&
                   (!format->promises_open_cell || bits_next_clear(map->walls, 0, cells) < cells);
    if (*is_promised && format->promises_answer && !find_answer(map, &answer))
        return false;
    *is_promised &= answer != NO_ESCAPE;
    return true;
}
