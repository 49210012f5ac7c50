#include "export/raster.h"

#include <stdlib.h>

#include "base/common.h"
#include "export/font.h"
#include "scene/palette.h"

enum { FULL_COVER = 5, CURVE_PIECES = 6 };

typedef struct {
    double x, y;
} Point;

/* Takes a path's coordinates to pixels. */
typedef struct {
    Point origin, unit;
    int turns;
    double radius; /* of the line */
} Nib;

static uint8_t *pixel_at(uint8_t *plane, const Raster *raster, int x, int y)
{
    return plane + (ptrdiff_t)y * raster->width + x;
}

static Box clipped(const Raster *raster, int left, int top, int right, int bottom)
{
    left = clamp(left, 0, raster->width);
    top = clamp(top, 0, raster->height);
    return (Box){left, top, clamp(right, left, raster->width) - left,
                 clamp(bottom, top, raster->height) - top};
}

static void raster_fill(Surface *surface, Box box, int colour)
{
    Raster *raster = (Raster *)surface;

    box = clipped(raster, box.x, box.y, box.x + box.width, box.y + box.height);
    for (int y = box.y; y < box.y + box.height; y++)
        memset(pixel_at(raster->pixels, raster, box.x, y), colour, (size_t)box.width);
}

static void raster_tile(Surface *surface, Mosaic mosaic)
{
    const int side = mosaic.side;

    for (int row = 0; row < mosaic.rows; row++)
        for (int column = 0; column < mosaic.columns; column++)
            raster_fill(surface, (Box){mosaic.x + column * side, mosaic.y + row * side, side, side},
                        *mosaic.colours++);
}

static Point between(Point a, Point b, double share)
{
    return (Point){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

static double dot(Point origin, Point a, Point b)
{
    return (a.x - origin.x) * (b.x - origin.x) + (a.y - origin.y) * (b.y - origin.y);
}

static int cover_at(Point point, Point from, Point to, double radius)
{
    const double length = dot(from, to, to);
    const double along = dot(from, to, point);
    const Point nearest = along <= 0        ? from
                          : along >= length ? to
                                            : between(from, to, along / length);
    const double square = dot(point, nearest, nearest);
    int cover = 0;

    /* A line's edge fades over one pixel. */
    for (; cover < FULL_COVER; cover++) {
        const double reach = radius + 0.5 - (cover + 0.5) / FULL_COVER;
        if (reach < 0 || square > reach * reach)
            break;
    }
    return cover;
}

static Box joined(Box a, Box b)
{
    const int x = min_int(a.x, b.x);
    const int y = min_int(a.y, b.y);

    if (a.width == 0)
        return b;
    return (Box){x, y, max_int(a.x + a.width, b.x + b.width) - x,
                 max_int(a.y + a.height, b.y + b.height) - y};
}

static void cover_line(Raster *raster, Point from, Point to, double radius)
{
    const int reach = (int)radius + 2;
    const Box box = clipped(
        raster, min_int((int)from.x, (int)to.x) - reach, min_int((int)from.y, (int)to.y) - reach,
        max_int((int)from.x, (int)to.x) + reach + 1, max_int((int)from.y, (int)to.y) + reach + 1);

    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++) {
            uint8_t *cover = pixel_at(raster->cover, raster, x, y);
            *cover =
                (uint8_t)max_int(*cover, cover_at((Point){x + 0.5, y + 0.5}, from, to, radius));
        }
    raster->covered = joined(raster->covered, box);
}

static Point take_point(const char **path, Nib nib)
{
    char *end;
    Point point;

    point.x = (double)strtol(*path, &end, 10);
    point.y = (double)strtol(end, &end, 10);
    *path = end;
    for (int i = 0; i < nib.turns; i++)
        point = (Point){DRAWING_SIDE - point.y, point.x};
    return (Point){nib.origin.x + point.x * nib.unit.x, nib.origin.y + point.y * nib.unit.y};
}

static void cover_curve(Raster *raster, Point from, Point control, Point to, double radius)
{
    Point last = from;

    for (int piece = 1; piece <= CURVE_PIECES; piece++) {
        const double share = (double)piece / CURVE_PIECES;
        const Point next =
            between(between(from, control, share), between(control, to, share), share);
        cover_line(raster, last, next, radius);
        last = next;
    }
}

static void cover_path(Raster *raster, const char *path, Nib nib)
{
    Point at = nib.origin;

    for (char command = 'M'; *path;) {
        if (strchr("MLQ", *path))
            command = *path++;
        const Point first = take_point(&path, nib);
        const Point end = command == 'Q' ? take_point(&path, nib) : first;
        if (command == 'L')
            cover_line(raster, at, end, nib.radius);
        else if (command == 'Q')
            cover_curve(raster, at, first, end, nib.radius);
        at = end;
    }
}

/* Colours what is covered, all at once so that lines do not darken where they meet. */
static void ink_cover(Raster *raster, int colour)
{
    const Box box = raster->covered;

    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++) {
            uint8_t *cover = pixel_at(raster->cover, raster, x, y);
            uint8_t *pixel = pixel_at(raster->pixels, raster, x, y);
            if (*cover == FULL_COVER)
                *pixel = (uint8_t)colour;
            else if (*cover > 0)
                *pixel = (uint8_t)palette_mix(*pixel, colour, 100 * *cover / FULL_COVER);
            *cover = 0;
        }
    raster->covered = (Box){0};
}

static void raster_trace(Surface *surface, Drawing drawing, Box square, int colour)
{
    const double unit = (double)square.width / DRAWING_SIDE;

    cover_path(
        (Raster *)surface, drawing.path,
        (Nib){{square.x, square.y}, {unit, unit}, drawing.turns, unit * DRAWING_LINE_WIDTH / 2});
    ink_cover((Raster *)surface, colour);
}

static void raster_write(Surface *surface, int x, int y, Pen pen, const char *text)
{
    const char *end = text + strlen(text);
    const double unit = (double)pen.size / DRAWING_SIDE;
    const double radius = unit * (pen.is_bold ? 1.15 : 0.8);
    Point corner = {x, y - pen.size / 2.0};

    for (const char *rest = text; rest < end;)
        corner.x -= unit * letter_next(&rest, end).advance * (int)pen.align / 2;
    while (text < end) {
        const Letter letter = letter_next(&text, end);
        for (int i = 0; i < letter.count; i++) {
            const Box box = letter.strokes[i].box;
            cover_path((Raster *)surface, letter.strokes[i].path,
                       (Nib){{corner.x + unit * box.x, corner.y + unit * box.y},
                             {unit * box.width / DRAWING_SIDE, unit * box.height / DRAWING_SIDE},
                             .radius = radius});
        }
        corner.x += unit * letter.advance;
    }
    ink_cover((Raster *)surface, pen.colour);
}

bool raster_init(Raster *raster, int width, int height)
{
    *raster = (Raster){
        .surface = {raster_fill, raster_tile, raster_trace, raster_write},
        .width = width,
        .height = height,
        .pixels = calloc((size_t)width, (size_t)height),
        .cover = calloc((size_t)width, (size_t)height),
    };
    return raster->pixels && raster->cover;
}

void raster_free(Raster *raster)
{
    free(raster->pixels);
    free(raster->cover);
    raster->pixels = raster->cover = NULL;
}
