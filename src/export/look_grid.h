/* One layer of a map as a bounded grid of looks: one for each cell, or for each block of a large
 * map. */
#pragma once

#include "scene/overview.h"

typedef struct {
    Window window;
    Look *looks;
} LookGrid;

/* The smallest square blocks with which a layer fits. */
Window window_fitting(const Map *map, int most_rows, int most_columns);

static inline bool window_is_sampled(Window window)
{
    return window.block_rows > 1;
}

/* Appends a sentence about the size of the blocks, if they are more than cells. */
void window_describe(Window window, const Map *map, Text *text);

/* Returns false when memory runs out. */
bool look_grid_init(LookGrid *grid, Window window);
void look_grid_free(LookGrid *grid);
void look_grid_fill(LookGrid *grid, const Scene *scene, int layer);

static inline Look look_grid_at(const LookGrid *grid, int row, int column)
{
    return grid->looks[row * grid->window.columns + column];
}
