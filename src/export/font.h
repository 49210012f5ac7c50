/* Letters as line drawings, for ASCII and Hangul: a GIF cannot borrow the reader's fonts, and this
 * way needs none from the writer either. */
#pragma once

#include "export/surface.h"

/* A Shape's path, stretched over a box. Both are measured in SHAPE_SIDEs of the text's size. */
typedef struct {
    const char *path;
    Box box;
} Stroke;

typedef struct {
    Stroke strokes[6];
    int count;
    int advance;
} Letter;

/* Any other character is an empty box. */
Letter letter_for(uint32_t character);
