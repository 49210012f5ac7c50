/* A whole map as a bounded grid of looks: one for each cell, or for each block of a large map. */
#pragma once

#include "scene/overview.h"

typedef struct {
    Window window;
    Look *looks;
} Board;

/* The smallest square blocks with which the map fits. */
Window window_fitting(const Map *map, int most_rows, int most_columns);

static inline bool window_is_sampled(Window window)
{
    return window.block_rows > 1;
}

/* Appends a sentence about the size of the blocks, if they are more than cells. */
void window_describe(Window window, const Map *map, Text *text);

/* Returns false when memory runs out. */
bool board_init(Board *board, Window window);
void board_free(Board *board);
void board_fill(Board *board, const Scene *scene);

static inline Look board_look(const Board *board, int row, int column)
{
    return board->looks[row * board->window.columns + column];
}
