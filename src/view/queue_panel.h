#pragma once

#include "view/camera.h"
#include "view/canvas.h"

/* Each queue on a row, from head to tail, with a bar between levels. Cells of the grid that are
 * large enough say where in it they stand. */
void draw_queues(Canvas *canvas, Rect rect, const Viewport *viewport, const Scene *scene,
                 Language language);
