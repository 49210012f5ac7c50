/* Something to draw on, so that one layout serves both SVG and GIF. Lengths are in pixels, and
 * colours are those of scene/palette.h. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int x, y, width, height;
} Box;

/* A line drawing in a square of DRAWING_SIDE: SVG path data with only M, L and Q. */
typedef struct {
    const char *path;
    int turns; /* clockwise quarters */
} Drawing;
enum { DRAWING_SIDE = 20 };
#define DRAWING_LINE_WIDTH 1.5

/* Equal squares, row by row. */
typedef struct {
    int x, y, side;
    int rows, columns;
    const uint8_t *colours;
} Mosaic;

/* How many halves of the text lie to the left of its anchor. */
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    int size, colour;
    bool is_bold;
    Align align;
} Pen;

/* The first member of each kind of surface. */
typedef struct Surface Surface;
struct Surface {
    void (*fill)(Surface *surface, Box box, int colour);
    void (*tile)(Surface *surface, Mosaic mosaic);
    void (*trace)(Surface *surface, Drawing drawing, Box square, int colour);
    /* `y` is the middle of the line. */
    void (*write)(Surface *surface, int x, int y, Pen pen, const char *text);
};

/* The room that a column of text is given, in percent of its size. A wide character takes 100. */
enum { COLUMN_PERCENT = 60 };
