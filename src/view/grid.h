/* Draws a scene's cells. */
#pragma once

#include "view/camera.h"
#include "view/canvas.h"

/* With rulers and scroll bars. */
void draw_grid(Canvas *canvas, const Viewport *viewport, const Scene *scene);

void draw_cursor(Canvas *canvas, const Viewport *viewport, Cell cell);

/* One cell, of any size: on the grid, or in a legend. */
void draw_look(Canvas *canvas, Rect rect, const Skin *skin, Look look);

/* A cell that both frontiers hold is drawn half and half. */
Rect side_of_cell(Rect rect, Look look, Side side);

/* Two cells, or blocks of them, as the halves of a glyph. `lower` may be NULL. */
void draw_two_dots(Canvas *canvas, Rect glyph, const Skin *skin, Look upper, const Look *lower);

/* The whole map in little, with a frame round the part that `shown` has in sight. */
void draw_locator(Canvas *canvas, Rect area, const Viewport *shown, const Scene *scene);
