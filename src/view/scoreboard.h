/* What tells two runs apart when they are side by side. */
#pragma once

#include "view/canvas.h"
#include "view/layout.h"

/* The run's name and answer, and what it has cost so far. */
void draw_scoreboard(Canvas *canvas, const Pane *pane, const Player *player, const Scene *scene);
