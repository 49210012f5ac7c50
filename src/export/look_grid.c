#include "export/look_grid.h"

#include <stdlib.h>

Window window_fitting(const Map *map, int most_rows, int most_columns)
{
    const int rows = map_layer_rows(map);
    const int side = max_int(divide_up(rows, most_rows), divide_up(map->columns, most_columns));

    return (Window){.rows = divide_up(rows, side), divide_up(map->columns, side), side, side};
}

void window_describe(Window window, const Map *map, Text *text)
{
    if (!window_is_sampled(window))
        return;
    text_space(text);
    text_say(text, "(each square stands for %d x %d cells)",
             min_int(window.block_rows, map_layer_rows(map)),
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

void look_grid_fill(LookGrid *grid, const Scene *scene, int layer)
{
    const int cells = map_layer_cells(scene->map);
    Window window = grid->window;

    window.layer = layer;
    if (window_is_sampled(window))
        overview(scene, window, grid->looks);
    else
        for (Cell cell = 0; cell < cells; cell++)
            grid->looks[cell] = scene_look(scene, layer * cells + cell);
}
