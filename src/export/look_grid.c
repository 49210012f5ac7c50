#include "export/look_grid.h"

#include <stdlib.h>

Window window_fitting(const Map *map, int most_rows, int most_columns)
{
    const int side =
        max_int(divide_up(map->rows, most_rows), divide_up(map->columns, most_columns));

    return (Window){0, 0, divide_up(map->rows, side), divide_up(map->columns, side), side, side};
}

void window_describe(Window window, const Map *map, Text *text)
{
    if (!window_is_sampled(window))
        return;
    text_space(text);
    text_say(text, "(each square stands for %d x %d cells)", min_int(window.block_rows, map->rows),
             min_int(window.block_columns, map->columns));
}

bool look_grid_init(LookGrid *grid, Window window)
{
    *grid = (LookGrid){window, calloc((size_t)window.rows * (size_t)window.columns, sizeof(Look))};
    return grid->looks != NULL;
}

void look_grid_free(LookGrid *grid)
{
    free(grid->looks);
    grid->looks = NULL;
}

void look_grid_fill(LookGrid *grid, const Scene *scene)
{
    if (window_is_sampled(grid->window))
        overview(scene, grid->window, grid->looks);
    else
        for (Cell cell = 0; cell < map_cells(scene->map); cell++)
            grid->looks[cell] = scene_look(scene, cell);
}
