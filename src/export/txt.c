#include "base/utf8.h"
#include "export/kinds.h"
#include "export/look_grid.h"
#include "scene/label.h"
#include "scene/legend.h"

enum { MOST_SIDE = 1000, LINE_WIDTH = 80, GLYPH_WIDTH = 2 };

typedef struct {
    FILE *out;
    const ExportRequest *request;
    LookGrid grid;
    int cell_width, ruler_width;
} Printout;

static int digits_in(int number)
{
    return snprintf(NULL, 0, "%d", number);
}

/* Room for the column's number, and for the longest minute between its role's two marks. */
static int cell_width(const LookGrid *grid)
{
    const Window *window = &grid->window;
    int latest = NO_MINUTE;

    for (int i = 0; i < window->rows * window->columns; i++)
        latest = max_int(latest, grid->looks[i].minute);
    return max_int(GLYPH_WIDTH + (latest == NO_MINUTE ? 0 : digits_in(latest)),
                   digits_in((window->columns - 1) * window->block_columns));
}

static void write_paragraph(FILE *out, const char *text)
{
    for (const char *line = text; *line; line = text)
        fprintf(out, "%.*s\n", (int)utf8_take_line(&text, LINE_WIDTH), line);
}

static void write_label(const Printout *printout, Look look)
{
    const ExportRequest *request = printout->request;
    const Label label = label_of(look, request->scene.skin, printout->cell_width, request->ascii);

    fprintf(printout->out, " %*s%s", printout->cell_width - utf8_width(label.bytes), "",
            label.bytes);
}

static void write_grid(const Printout *printout)
{
    const Window *window = &printout->grid.window;

    fprintf(printout->out, "\n%*s", printout->ruler_width, "");
    for (int column = 0; column < window->columns; column++)
        fprintf(printout->out, " %*d", printout->cell_width, column * window->block_columns);
    for (int row = 0; row < window->rows; row++) {
        fprintf(printout->out, "\n%*d", printout->ruler_width, row * window->block_rows);
        for (int column = 0; column < window->columns; column++)
            write_label(printout, look_grid_at(&printout->grid, row, column));
    }
    fputs("\n\n", printout->out);
}

static void write_legend(const Printout *printout)
{
    const Legend legend = legend_of(&printout->request->scene);

    for (int i = 0; i < legend.count; i++) {
        Text name = text_new(printout->request->language);
        legend_describe(&legend.entries[i], &name);
        fprintf(printout->out, "%*s", printout->ruler_width, "");
        write_label(printout, legend.entries[i].look);
        fprintf(printout->out, "  %s\n", name.bytes);
    }
    fputc('\n', printout->out);
}

bool write_txt(FILE *out, const ExportRequest *request, Text *error)
{
    const Scene *scene = &request->scene;
    Printout printout = {
        .out = out, .request = request, .ruler_width = digits_in(scene->map->rows - 1)};
    Text subtitle = request_subtitle(request);

    if (!look_grid_init(&printout.grid, window_fitting(scene->map, MOST_SIDE, MOST_SIDE)))
        return text_fail_memory(error);
    look_grid_fill(&printout.grid, scene);
    printout.cell_width = cell_width(&printout.grid);
    window_describe(printout.grid.window, scene->map, &subtitle);
    fprintf(out, "%s\n%s\n\n%s\n", request_title(request).bytes, subtitle.bytes,
            request_counter(request, scene).bytes);
    write_grid(&printout);
    write_legend(&printout);
    write_paragraph(out, request_caption(request, scene).bytes);
    look_grid_free(&printout.grid);
    return true;
}
