/* A scene's queues on a slide: a row of boxes for each, between the end that they leave and the
 * end that they enter. A stack has one open end. */
#pragma once

#include "export/grid_picture.h"

int queue_picture_height(const Scene *scene);
void queue_picture_draw(const Paint *paint, Surface *surface, const Scene *scene, Rect box);

/* Writes each box's place in the queue on its cell, in the grid that was drawn in that box. */
void queue_picture_rank(const Paint *paint, Surface *surface, const Scene *scene, Scale scale,
                        Rect grid);
