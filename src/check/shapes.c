#include "check/shapes.h"

enum { RUBBLE_PERCENT = 25, CROWD_PERCENT = 90 };

static void put(Map *map, int row, int column, Tile tile)
{
    map_put(map, map_cell(map, row, column), tile);
}

static void put_goal(Map *map, int row, int column)
{
    put(map, row, column, problem_has_goal(map->problem) ? TILE_GOAL : TILE_OPEN);
}

static void wall_row(Map *map, int row, int last_column)
{
    for (int column = 0; column <= last_column; column++)
        put(map, row, column, TILE_WALL);
}

static void wall_column(Map *map, int column, int first_row)
{
    for (int row = first_row; row < map->rows; row++)
        put(map, row, column, TILE_WALL);
}

void wall_the_border(Map *map)
{
    wall_row(map, 0, map->columns - 1);
    wall_row(map, map->rows - 1, map->columns - 1);
    wall_column(map, 0, 0);
    wall_column(map, map->columns - 1, 0);
}

static void scatter(Map *map, Random *random, int first_row, Tile tile, int percent)
{
    for (Cell cell = map_cell(map, first_row, 0); cell < map_cells(map); cell++)
        if (random_chance(random, percent))
            map_put(map, cell, tile);
}

static void start_a_chase(Map *map)
{
    put(map, 1, 1, TILE_SOURCE);
    put(map, 1, 2, TILE_RUNNER);
}

void paint_line(Map *map, Random *random)
{
    (void)random;
    map_put(map, 0, TILE_SOURCE);
    map_put(map, 1, TILE_RUNNER);
    put_goal(map, map->rows - 1, map->columns - 1);
}

void paint_room(Map *map, Random *random)
{
    (void)random;
    wall_the_border(map);
    put(map, 1, 1, TILE_RUNNER);
    put_goal(map, map->rows - 2, map->columns - 1);
}

void paint_vault(Map *map, Random *random)
{
    paint_room(map, random);
    wall_row(map, 2, map->columns - 3);
    wall_column(map, map->columns - 3, 2);
    put(map, 3, 1, TILE_SOURCE);
}

void paint_snake(Map *map, Random *random)
{
    paint_room(map, random);
    for (int row = 2; row < map->rows - 2; row += 2) {
        wall_row(map, row, map->columns - 1);
        put(map, row, row % 4 ? map->columns - 2 : 1, TILE_OPEN);
    }
}

void paint_chase(Map *map, Random *random)
{
    paint_snake(map, random);
    start_a_chase(map);
}

void paint_prison(Map *map, Random *random)
{
    (void)random;
    wall_the_border(map);
    put_goal(map, 0, 0);
    put(map, 1, 1, TILE_SOURCE);
    put(map, map->rows / 2, map->columns / 2, TILE_RUNNER);
}

void paint_crowd(Map *map, Random *random)
{
    scatter(map, random, 3, TILE_SOURCE, CROWD_PERCENT);
    wall_the_border(map);
    wall_row(map, 2, map->columns - 1);
    put(map, 2, 1, TILE_OPEN);
    put(map, 1, 1, TILE_RUNNER);
    put_goal(map, 1, map->columns - 1);
}

void paint_ambush(Map *map, Random *random)
{
    const int lane = map->rows - 2;

    scatter(map, random, 0, TILE_SOURCE, CROWD_PERCENT);
    wall_the_border(map);
    wall_row(map, lane - 1, map->columns - 1);
    for (int column = 2; column < map->columns - 1; column++)
        put(map, lane, column, TILE_OPEN);
    put(map, lane, 1, TILE_RUNNER);
    put_goal(map, lane, map->columns - 1);
    put(map, lane + 1, map->columns - 2, TILE_SOURCE);
}

void paint_rubble(Map *map, Random *random)
{
    scatter(map, random, 1, TILE_WALL, RUBBLE_PERCENT);
    /* A staircase to the way out, so that the chase cannot end early. */
    for (int row = 1, column = 2; row < map->rows - 2 || column < map->columns - 2;) {
        const int down = map->rows - 2 - row;
        if (random_below(random, down + map->columns - 2 - column) < down)
            row++;
        else
            column++;
        put(map, row, column, TILE_OPEN);
    }
    paint_room(map, random);
    start_a_chase(map);
}
