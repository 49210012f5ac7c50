/* The key to the grid: its legend or, in the editor, the palette. */
#pragma once

#include "view/canvas.h"
#include "view/layout.h"

void draw_legend(Canvas *canvas, const Layout *layout, const Viewport *viewport, const Scene *scene,
                 Language language);
void draw_palette(Canvas *canvas, const Layout *layout, const Player *player);

/* TILE_COUNT if there is none there. */
Tile palette_tile_at(const Layout *layout, const Player *player, int row, int column);
