#include "base/utf8.h"
#include "export/board.h"
#include "export/kinds.h"
#include "scene/label.h"
#include "scene/legend.h"

enum { MOST_SIDE = 1000, LINE_WIDTH = 80, GLYPH_WIDTH = 2 };

typedef struct {
    FILE *out;
    const Exhibit *exhibit;
    Board board;
    int cell_width, ruler_width;
} Page;

static int digits_in(int number)
{
    return snprintf(NULL, 0, "%d", number);
}

/* Room for the column's number, and for the longest minute between its role's two marks. */
static int cell_width(const Board *board)
{
    const Window *window = &board->window;
    int latest = NO_MINUTE;

    for (int i = 0; i < window->rows * window->columns; i++)
        latest = max_int(latest, board->looks[i].minute);
    return max_int(GLYPH_WIDTH + (latest == NO_MINUTE ? 0 : digits_in(latest)),
                   digits_in((window->columns - 1) * window->block_columns));
}

static void write_paragraph(FILE *out, const char *text)
{
    while (*text) {
        const size_t length = utf8_wrap(text, LINE_WIDTH);
        fprintf(out, "%.*s\n", (int)length, text);
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
}

static void write_label(const Page *page, Look look)
{
    const Exhibit *exhibit = page->exhibit;
    const Label label =
        label_of(look, exhibit->scene.format->threat, page->cell_width, exhibit->ascii);

    fprintf(page->out, " %*s%s", page->cell_width - utf8_width(label.bytes), "", label.bytes);
}

static void write_grid(const Page *page)
{
    const Window *window = &page->board.window;

    fprintf(page->out, "\n%*s", page->ruler_width, "");
    for (int column = 0; column < window->columns; column++)
        fprintf(page->out, " %*d", page->cell_width, column * window->block_columns);
    for (int row = 0; row < window->rows; row++) {
        fprintf(page->out, "\n%*d", page->ruler_width, row * window->block_rows);
        for (int column = 0; column < window->columns; column++)
            write_label(page, board_look(&page->board, row, column));
    }
    fputs("\n\n", page->out);
}

static void write_legend(const Page *page)
{
    const Legend legend = legend_of(&page->exhibit->scene);

    for (int i = 0; i < legend.count; i++) {
        Text name = text_new(page->exhibit->language);
        legend_describe(&legend.entries[i], &name);
        fprintf(page->out, "%*s", page->ruler_width, "");
        write_label(page, legend.entries[i].look);
        fprintf(page->out, "  %s\n", name.bytes);
    }
    fputc('\n', page->out);
}

bool write_txt(FILE *out, const Exhibit *exhibit, Text *error)
{
    const Scene *scene = &exhibit->scene;
    Page page = {.out = out, .exhibit = exhibit, .ruler_width = digits_in(scene->map->rows - 1)};
    Text subtitle = exhibit_subtitle(exhibit);

    if (!board_init(&page.board, window_fitting(scene->map, MOST_SIDE, MOST_SIDE)))
        return text_fail_memory(error);
    board_fill(&page.board, scene);
    page.cell_width = cell_width(&page.board);
    window_describe(page.board.window, scene->map, &subtitle);
    fprintf(out, "%s\n%s\n\n%s\n", exhibit_title(exhibit).bytes, subtitle.bytes,
            exhibit_counter(exhibit, scene).bytes);
    write_grid(&page);
    write_legend(&page);
    write_paragraph(out, exhibit_caption(exhibit, scene).bytes);
    board_free(&page.board);
    return true;
}
