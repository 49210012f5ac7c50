#pragma once

#include "view/canvas.h"

/* The pseudocode with its current line marked, and its variables. With only a row or two it shows
 * the lines in which `faulty` has a mistake, or else the current one. */
void draw_code(Canvas *canvas, Rect rect, const Scene *scene, const Scene *faulty);
