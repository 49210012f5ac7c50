/* A scene at less than one pixel a cell.
 *
 * The ground of a block is one open cell of it, picked without pattern so that a maze keeps its
 * texture, and shaded by the exact share of wall. What must never vanish is then laid on top from
 * its own list: the goal, the routes and both frontiers. So the cost follows the pixels and the
 * frontiers, and hardly the size of the map. */
#pragma once

#include "scene/scene.h"

typedef struct {
    int top, left; /* in blocks, from the map's corner */
    int rows, columns;
    int block_rows, block_columns; /* cells in a block */
} Window;

/* Fills rows x columns looks, row by row. Every block must have a cell on the map. */
void overview(const Scene *scene, Window window, Look *looks);
