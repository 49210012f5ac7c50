/* A scene's code on a slide, with its current line and its variables. */
#pragma once

#include "export/paint.h"

/* The rows and columns that it would fill, of that much room. */
Rect code_picture_size(const Scene *scene, int most_rows, int most_columns);

/* With room for that many lines. An excerpt has only the lines at issue, and nothing round them. */
int code_picture_height(int lines);
int code_excerpt_height(int lines);

/* `last` is as for listing_beside. It draws an excerpt where the box has no room for more. */
void code_picture_draw(const Paint *paint, Surface *surface, const Scene *scene, const Scene *last,
                       Rect box);
