/* Only attributes, with no style sheet and no references: slide programs understand little else. */
#include "export/figure.h"
#include "export/kinds.h"
#include "export/markup.h"
#include "scene/palette.h"

typedef struct {
    Surface surface;
    FILE *out;
} Svg;

static FILE *stream_of(Surface *surface)
{
    return ((Svg *)surface)->out;
}

static void write_colour(FILE *out, const char *attribute, int colour)
{
    const Rgb rgb = palette_rgb(colour);

    fprintf(out, " %s=\"#%02x%02x%02x\"", attribute, rgb.red, rgb.green, rgb.blue);
}

static void svg_fill(Surface *surface, Box box, int colour)
{
    FILE *out = stream_of(surface);

    fprintf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", box.x, box.y, box.width,
            box.height);
    write_colour(out, "fill", colour);
    fputs("/>\n", out);
}

static void write_runs(FILE *out, Mosaic mosaic, int colour)
{
    const uint8_t *line = mosaic.colours;

    for (int row = 0; row < mosaic.rows; row++, line += mosaic.columns)
        for (int begin = 0, end = 0; begin < mosaic.columns; begin = end) {
            while (end < mosaic.columns && line[end] == line[begin])
                end++;
            if (line[begin] == colour)
                fprintf(out, "M%d %dh%dv1H%dz", begin, row, end - begin, begin);
        }
}

/* One path for each colour keeps a large map's file small. */
static void svg_tile(Surface *surface, Mosaic mosaic)
{
    FILE *out = stream_of(surface);
    const size_t count = (size_t)mosaic.rows * (size_t)mosaic.columns;

    fprintf(out,
            "<g class=\"cells\" transform=\"translate(%d %d) scale(%d)\" "
            "shape-rendering=\"crispEdges\">\n",
            mosaic.x, mosaic.y, mosaic.side);
    for (int colour = 0; colour < PALETTE_SIZE; colour++) {
        if (!memchr(mosaic.colours, colour, count))
            continue;
        fputs("<path", out);
        write_colour(out, "fill", colour);
        fputs(" d=\"", out);
        write_runs(out, mosaic, colour);
        fputs("\"/>\n", out);
    }
    fputs("</g>\n", out);
}

static void svg_trace(Surface *surface, Drawing drawing, Box square, int colour)
{
    FILE *out = stream_of(surface);

    fprintf(out, "<path transform=\"translate(%d %d) scale(%g)", square.x, square.y,
            (double)square.width / DRAWING_SIDE);
    if (drawing.turns)
        fprintf(out, " rotate(%d %d %d)", 90 * drawing.turns, DRAWING_SIDE / 2, DRAWING_SIDE / 2);
    fprintf(out, "\" d=\"%s\" fill=\"none\"", drawing.path);
    write_colour(out, "stroke", colour);
    fputs("/>\n", out);
}

static void svg_write(Surface *surface, int x, int y, Pen pen, const char *text)
{
    static const char *const anchors[] = {"", " text-anchor=\"middle\"", " text-anchor=\"end\""};
    FILE *out = stream_of(surface);

    fprintf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\"%s%s", x, y + (pen.size * 36 + 50) / 100,
            pen.size, pen.is_bold ? " font-weight=\"bold\"" : "", anchors[pen.align]);
    write_colour(out, "fill", pen.colour);
    fputc('>', out);
    write_escaped(out, text);
    fputs("</text>\n", out);
}

static void write_document(FILE *out, Figure *figure)
{
    const ExportRequest *request = figure->request;
    Svg svg = {{svg_fill, svg_tile, svg_trace, svg_write}, out};
    const Frame *last = &figure->frames[figure->count - 1];
    Text description = last->caption;

    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xml:lang=\"%s\" role=\"img\" width=\"%d\" "
            "height=\"%d\" viewBox=\"0 0 %d %d\" font-family=\"" FONT_FAMILIES "\" "
            "stroke-width=\"%g\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
            language_code(request->language), figure->width, figure->height, figure->width,
            figure->height, DRAWING_LINE_WIDTH);
    write_element(out, "title", item_title(request->items, request->language).bytes);
    text_space(&description);
    text_add(&description, "%s", frame_sentence(last, last->panes - 1).bytes);
    write_element(out, "desc", description.bytes);
    figure_draw(figure, &svg.surface, 0);
    fputs("</svg>\n", out);
}

bool write_svg(FILE *out, const ExportRequest *request, Text *error)
{
    const int count = max_int(request->strip.count, 1);
    Frame frames[STRIP_MOST_MINUTES];
    Recording recording;
    Figure figure = {0};
    bool written = recording_open(&recording, request, 0, error);

    for (int i = 0; written && i < count; i++)
        frames[i] = recording_still(&recording, i);
    written = written && (figure_init(&figure, request, FIGURE_STILL, frames, count) ||
                          text_fail_memory(error));
    if (written)
        write_document(out, &figure);
    figure_free(&figure);
    recording_close(&recording);
    return written;
}
