#include "base/utf8.h"
#include "export/kinds.h"
#include "export/look_grid.h"
#include "scene/label.h"
#include "scene/legend.h"

enum { MOST_SIDE = 1000, LINE_WIDTH = 80, GLYPH_WIDTH = 2 };

typedef struct {
    FILE *out;
    const ExportRequest *request;
    const Scene *scene;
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
    const Label label = label_of(look, printout->scene->skin, printout->cell_width, request->ascii);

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
    const Legend legend = legend_of(printout->scene);

    for (int i = 0; i < legend.count; i++) {
        Text name = text_new(printout->request->language);
        legend_describe(&legend.entries[i], &name);
        fprintf(printout->out, "%*s", printout->ruler_width, "");
        write_label(printout, legend.entries[i].look);
        fprintf(printout->out, "  %s\n", name.bytes);
    }
    fputc('\n', printout->out);
}

static bool write_pane(FILE *out, const ExportRequest *request, const Frame *frame, int pane)
{
    const Scene *scene = &frame->scenes[pane];
    Printout printout = {out, request, scene, .ruler_width = digits_in(scene->map->rows - 1)};
    Text words = pane == 0 ? frame->caption : text_new(request->language);

    if (!look_grid_init(&printout.grid, window_fitting(scene->map, MOST_SIDE, MOST_SIDE)))
        return false;
    look_grid_fill(&printout.grid, scene, 0);
    printout.cell_width = cell_width(&printout.grid);
    if (frame->panes > 1)
        fprintf(out, "\n%s", scene_heading(scene, request->language).bytes);
    fprintf(out, "\n%s\n", frame_counter(frame, pane).bytes);
    write_grid(&printout);
    write_legend(&printout);
    text_space(&words);
    text_add(&words, "%s", frame_sentence(frame, pane).bytes);
    write_paragraph(out, words.bytes);
    look_grid_free(&printout.grid);
    return true;
}

static bool write_frame(FILE *out, const ExportRequest *request, const Frame *frame)
{
    const Map *map = frame->scenes[0].map;
    Text subtitle = frame_subtitle(frame);

    window_describe(window_fitting(map, MOST_SIDE, MOST_SIDE), map, &subtitle);
    fprintf(out, "%s\n%s\n", item_title(request->items, request->language).bytes, subtitle.bytes);
    for (int pane = 0; pane < frame->panes; pane++)
        if (!write_pane(out, request, frame, pane))
            return false;
    return true;
}

bool write_txt(FILE *out, const ExportRequest *request, Text *error)
{
    Recording recording;
    bool written = recording_open(&recording, request, 0, error);

    if (written) {
        const Frame frame = recording_lone_still(&recording);
        written = write_frame(out, request, &frame) || text_fail_memory(error);
    }
    recording_close(&recording);
    return written;
}
