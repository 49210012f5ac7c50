#include "problem/map.h"

#include <stdlib.h>

static bool has_memory(Map *map)
{
    if (map->walls && map->sources)
        return true;
    map_free(map);
    return false;
}

bool map_init(Map *map, int rows, int columns, const Problem *problem)
{
    *map = (Map){
        .rows = rows, .columns = columns, .problem = problem, .runner = NO_CELL, .goal = NO_CELL};
    map->walls = bits_new(map_cells(map));
    map->sources = bits_new(map_cells(map));
    return has_memory(map);
}

bool map_copy(Map *copy, const Map *map)
{
    *copy = *map;
    copy->walls = bits_copy(map->walls, map_cells(map));
    copy->sources = bits_copy(map->sources, map_cells(map));
    return has_memory(copy);
}

void map_free(Map *map)
{
    free(map->walls);
    free(map->sources);
    *map = (Map){0};
}

Tile map_tile(const Map *map, Cell cell)
{
    if (cell == map->runner)
        return TILE_RUNNER;
    if (cell == map->goal)
        return TILE_GOAL;
    if (map_is_wall(map, cell))
        return TILE_WALL;
    return map_is_source(map, cell) ? TILE_SOURCE : TILE_OPEN;
}

static void put_marker(Cell *marker, Cell cell, bool present)
{
    if (present)
        *marker = cell;
    else if (*marker == cell)
        *marker = NO_CELL;
}

void map_put(Map *map, Cell cell, Tile tile)
{
    bits_put(map->walls, cell, tile == TILE_WALL);
    bits_put(map->sources, cell, tile == TILE_SOURCE);
    put_marker(&map->runner, cell, tile == TILE_RUNNER);
    put_marker(&map->goal, cell, tile == TILE_GOAL);
}
