/* Letters as line drawings, for ASCII and Hangul: a GIF cannot borrow the reader's fonts, and this
 * way needs none from the writer either. */
#pragma once

#include "export/surface.h"

/* A Drawing's path, stretched over a box. Both are measured in DRAWING_SIDEs of the text's size. */
typedef struct {
    const char *path;
    Box box;
} Stroke;

typedef struct {
    Stroke strokes[6];
    int count;
    int advance;
} Letter;

/* Takes a letter from *cursor, which must be before `end`. Accents are dropped, and a character
 * with no drawing and no look-alike is an empty box. */
Letter letter_next(const char **cursor, const char *end);
