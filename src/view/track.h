/* The timeline as it is drawn and dragged. Before the outcome its length is a round guess that
 * depends on the map's size alone, so it gives nothing away. */
#pragma once

#include "player/player.h"
#include "view/canvas.h"

typedef struct {
    Rect rect, rail;
    int tick, length;
    bool length_is_true;
} Track;

Track track_of(const Player *player, Rect rect);
int track_tick_at(const Track *track, int column);
void draw_track(Canvas *canvas, const Track *track, const Player *player);
