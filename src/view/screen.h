/* The stepper's whole screen, but for the key bar and dialogs. It is a function of the player and
 * the camera: the same place looks the same however it was reached. */
#pragma once

#include "view/canvas.h"
#include "view/layout.h"

Viewport screen_viewport(const Canvas *canvas, const Player *player, const Camera *camera,
                         int pane);

void draw_screen(Canvas *canvas, const Player *player, const Camera *camera);
