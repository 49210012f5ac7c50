/* Something to draw on, so that one layout serves every kind of picture. A Rect's rows and columns
 * are pixels here, and colours are those of scene/palette.h. */
#pragma once

#include <stdint.h>

#include "base/rect.h"

/* A line drawing in a square of DRAWING_SIDE: SVG path data with only M and L. */
typedef struct {
    const char *path;
    int degrees; /* by which it is turned, clockwise */
} Drawing;
enum { DRAWING_SIDE = 20, DRAWING_LINE_WIDTH = 2 };

/* Equal squares that fill a box, row by row. */
typedef struct {
    Rect box;
    int rows, columns;
    const uint8_t *colours; /* SEE_THROUGH leaves a square out */
} Mosaic;
enum { SEE_THROUGH = 0 };

/* Squares of one colour, side by side. */
typedef struct {
    int row, column, length;
} Stripe;

/* Finds the next stripe of that colour. Start with all zeros. */
static inline bool mosaic_next_stripe(const Mosaic *mosaic, int colour, Stripe *stripe)
{
    const size_t count = (size_t)mosaic->rows * (size_t)mosaic->columns;
    const int from = stripe->row * mosaic->columns + stripe->column + stripe->length;
    const uint8_t *first = memchr(mosaic->colours + from, colour, count - (size_t)from);

    if (!first)
        return false;
    const int index = (int)(first - mosaic->colours);
    *stripe = (Stripe){index / mosaic->columns, index % mosaic->columns, 1};
    while (stripe->column + stripe->length < mosaic->columns && first[stripe->length] == colour)
        stripe->length++;
    return true;
}

/* How many halves of a line's spare room lie to the left of its text. */
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef enum { TYPEFACE_PLAIN, TYPEFACE_BOLD, TYPEFACE_CODE, TYPEFACE_COUNT } Typeface;

typedef struct {
    int size, colour;
    Typeface typeface;
    Align align;
} Pen;

/* From the middle of a line down to its baseline. */
static inline int pen_baseline(Pen pen, Rect line)
{
    return line.top + (line.rows * 50 + pen.size * 36 + 50) / 100;
}

/* The first member of each kind of surface. */
typedef struct Surface Surface;
struct Surface {
    void (*fill)(Surface *surface, Rect box, int corner_radius, int colour);
    void (*tile)(Surface *surface, const Mosaic *mosaic);
    void (*trace)(Surface *surface, Drawing drawing, Rect square, int colour);
    void (*write)(Surface *surface, Rect line, Pen pen, const char *text);
};
