#include "solve/ways.h"

#include <stdlib.h>

/* The bits of 1, 4, 16 and 64 numbers from n on. */
// clang-format off
#define BITS_1(n) {(n) & 1, (n) >> 1 & 1, (n) >> 2 & 1, (n) >> 3 & 1, \
                   (n) >> 4 & 1, (n) >> 5 & 1, (n) >> 6 & 1, (n) >> 7}
// clang-format on
#define BITS_4(n) BITS_1(n), BITS_1((n) + 1), BITS_1((n) + 2), BITS_1((n) + 3)
#define BITS_16(n) BITS_4(n), BITS_4((n) + 4), BITS_4((n) + 8), BITS_4((n) + 12)
#define BITS_64(n) BITS_16(n), BITS_16((n) + 16), BITS_16((n) + 32), BITS_16((n) + 48)

/* The low eight bits, each in a byte of its own. */
static uint64_t bytes_of(Bits bits)
{
    static const uint8_t table[256][8] = {BITS_64(0), BITS_64(64), BITS_64(128), BITS_64(192)};
    uint64_t bytes;

    memcpy(&bytes, table[bits & 0xFF], sizeof bytes);
    return bytes;
}

int way_offset(const Map *map, int way)
{
    if (way < TO_LAYER_BEFORE)
        return map_offset(map, (Direction)way);
    return (way == TO_LAYER_BEFORE ? -1 : 1) * (map_cells(map) / map->layers);
}

/* Gives each cell the first `count` ways, wherever the cell at that offset is open. */
static ALWAYS_INLINE void lay_ways(Ways *grid, const Map *shared, int count,
                                   const int offsets[WAY_COUNT])
{
    const Map map = *shared;

    for (Cell first = 0; first < map_cells(&map); first += 64) {
        Bits open[WAY_COUNT];
        for (int way = 0; way < count; way++)
            open[way] = floor_from(&map, first + offsets[way]);
        for (int i = 0; i < 64; i += 8) {
            uint64_t eight = 0;
            for (int way = 0; way < count; way++)
                eight |= bytes_of(open[way] >> i) << way;
            memcpy(grid + first + i, &eight, sizeof eight);
        }
    }
}

static void close_way(Ways *grid, int way, Cell first, int stride, int count)
{
    for (int i = 0; i < count; i++)
        grid[first + i * stride] &= (Ways) ~(1U << way);
}

static void close_edges(Ways *grid, const Map *map)
{
    const int layer = way_offset(map, TO_LAYER_AFTER);

    close_way(grid, LEFT, 0, map->columns, map->rows);
    close_way(grid, RIGHT, map->columns - 1, map->columns, map->rows);
    for (Cell first = 0; first < map_cells(map); first += layer) {
        close_way(grid, UP, first, 1, map->columns);
        close_way(grid, DOWN, first + layer - map->columns, 1, map->columns);
    }
    if (map->layers > 1)
        close_way(grid, TO_LAYER_AFTER, map_cells(map) - layer, 1, layer);
}

static Ways *new_grid(const Map *map, const int offsets[WAY_COUNT])
{
    Ways *grid = malloc((size_t)map_cells(map) + 64);

    if (!grid)
        return NULL;
    if (map->layers > 1)
        lay_ways(grid, map, WAY_COUNT, offsets);
    else
        lay_ways(grid, map, TO_LAYER_BEFORE, offsets);
    close_edges(grid, map);
    return grid;
}

typedef struct {
    const Map *map;
    Ways *grid;
} Marking;

static void mark_exit(void *context, int row, int column)
{
    const Marking *marking = context;

    marking->grid[map_cell(marking->map, row, column)] |= EXIT;
}

Ways *ways_to_floor(const SearchTask *task)
{
    int offsets[WAY_COUNT];

    for (int way = 0; way < WAY_COUNT; way++)
        offsets[way] = way_offset(task->map, way);
    Ways *grid = new_grid(task->map, offsets);
    if (!grid)
        return NULL;
    visit_exits(task, mark_exit, &(Marking){task->map, grid});
    if (task->until == UNTIL_BESIDE_GOAL)
        grid[task->goal] = SEEN;
    return grid;
}

Ways *ways_from_floor(const Map *map)
{
    return new_grid(map, (const int[WAY_COUNT]){0});
}
