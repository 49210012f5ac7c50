/* What an idea keeps count of, on a slide: the regions' areas, or the binary search over waits. */
#pragma once

#include "export/paint.h"

/* 0 where there is neither. */
int tally_picture_height(const Scene *scene);
void tally_picture_draw(const Paint *paint, Surface *surface, const Scene *scene, Rect box);
