#include "mapfile/packed.h"

bool read_packed_row(const Format *format, const char *bytes, Map *map, int row)
{
    for (int column = 0; column < map->columns; column++) {
        const bool wall = bytes[column] == format->symbols[TILE_WALL];
        const bool source = bytes[column] == format->symbols[TILE_SOURCE];
        if (!wall && !source && bytes[column] != format->symbols[TILE_OPEN])
            return false;
        bits_put(map->walls, map_cell(map, row, column), wall);
        bits_put(map->sources, map_cell(map, row, column), source);
    }
    return true;
}
