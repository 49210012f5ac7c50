#pragma once

#include "player/player.h"
#include "view/camera.h"
#include "view/canvas.h"

/* The minute and the title, and as much else about the state of things as there is room for. */
void draw_top_bar(Canvas *canvas, Rect rect, const Player *player, const Viewport *viewport,
                  const Camera *camera);
