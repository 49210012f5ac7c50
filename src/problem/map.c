#include "problem/map.h"

#include <stdlib.h>

/* Both sets are one block, which `walls` owns: a file may hold a great many small maps. */
static bool allocate_cells(Map *map)
{
    const size_t words = bits_words(map_cells(map));

    if (!(map->walls = calloc(2 * words, sizeof(Bits)))) {
        *map = (Map){0};
        return false;
    }
    map->sources = map->walls + words;
    return true;
}

bool map_init(Map *map, int rows, int columns, const Problem *problem)
{
    *map = (Map){rows, columns, .layers = 1, .problem = problem};
    map->runner = problem->has_fixed_ends ? 0 : NO_CELL;
    map->goal = problem->has_fixed_ends ? map_cells(map) - 1 : NO_CELL;
    return allocate_cells(map);
}

bool map_copy(Map *copy, const Map *map)
{
    const size_t size = bits_words(map_cells(map)) * sizeof(Bits);

    *copy = *map;
    if (!allocate_cells(copy))
        return false;
    memcpy(copy->walls, map->walls, size);
    memcpy(copy->sources, map->sources, size);
    return true;
}

void map_free(Map *map)
{
    free(map->walls);
    *map = (Map){0};
}

Tile map_tile(const Map *map, Cell cell)
{
    if (map_is_wall(map, cell))
        return TILE_WALL;
    if (map_is_source(map, cell))
        return TILE_SOURCE;
    if (cell == map->runner)
        return TILE_RUNNER;
    return cell == map->goal ? TILE_GOAL : TILE_OPEN;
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
    if (map->problem->has_fixed_ends)
        return;
    put_marker(&map->runner, cell, tile == TILE_RUNNER);
    put_marker(&map->goal, cell, tile == TILE_GOAL);
}

Cell map_neighbour(const Map *map, Cell cell, Direction direction)
{
    static const struct {
        int rows, columns, layers;
    } steps[ALL_DIRECTIONS] = {
        [UP] = {-1, 0, 0},         [DOWN] = {1, 0, 0},       [LEFT] = {0, -1, 0},
        [RIGHT] = {0, 1, 0},       [UP_LEFT] = {-1, -1, 0},  [DOWN_RIGHT] = {1, 1, 0},
        [UP_RIGHT] = {-1, 1, 0},   [DOWN_LEFT] = {1, -1, 0}, [LAYER_BEFORE] = {0, 0, -1},
        [LAYER_AFTER] = {0, 0, 1},
    };
    const int height = map_layer_rows(map);
    const int row = map_row(map, cell) + steps[direction].rows + steps[direction].layers * height;
    const int row_in_layer = map_row(map, cell) % height + steps[direction].rows;
    const int column = map_column(map, cell) + steps[direction].columns;

    if (row < 0 || row >= map->rows || row_in_layer < 0 || row_in_layer >= height || column < 0 ||
        column >= map->columns)
        return NO_CELL;
    return map_cell(map, row, column);
}
