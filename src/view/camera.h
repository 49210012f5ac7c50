/* Which part of a map is on the screen, and how large.
 *
 * At a zoom Z above 0 a cell is Z rows by 2Z columns, which is about square. At 0 it is one glyph.
 * Below 0 a dot, half a glyph, stands for -Z by -Z cells. */
#pragma once

#include "base/rect.h"
#include "scene/overview.h"

/* All zeros shows the whole map, as large as fits. */
typedef struct {
    bool is_zoomed;
    int zoom;
    int row, column; /* of the cell in the middle */
    bool follows;
} Camera;

/* A camera's view of one map in one area. */
typedef struct {
    const Map *map;
    int zoom, fitting_zoom;
    Rect cells;
    Rect row_ruler, column_ruler;
    Rect row_bar, column_bar;  /* scroll bars; empty where nothing is out of sight */
    int dot_rows, dot_columns; /* glyphs for each block of the window */
    bool has_halves;           /* two blocks to a glyph */
    Window window;
    int all_rows, all_columns; /* in blocks */
} Viewport;

int fitting_zoom(const Map *map, Rect area);

/* The size at that zoom, with rulers. */
Rect size_at_zoom(const Map *map, int zoom);

Viewport viewport_of(const Camera *camera, const Map *map, Rect area, bool has_halves);

/* The whole map as dots, with no rulers. */
Viewport viewport_bare(const Map *map, Rect area, bool has_halves);

/* NO_CELL outside the grid. */
Cell viewport_cell_at(const Viewport *viewport, int row, int column);

/* Empty where it is out of sight. */
Rect viewport_rect_of(const Viewport *viewport, Cell cell);

/* `way` is 1 to zoom in and -1 to zoom out. The anchor, unless NO_CELL, goes to the middle. */
void camera_zoom(Camera *camera, const Viewport *viewport, int way, Cell anchor);

/* By that many glyphs. */
void camera_pan(Camera *camera, const Viewport *viewport, int rows, int columns);

/* Moves only if the cell is out of sight, or nearly. */
void camera_keep_in_sight(Camera *camera, const Viewport *viewport, Cell cell);
