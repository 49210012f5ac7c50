#include "view/panels.h"

#include "base/utf8.h"
#include "search/queues.h"
#include "view/grid.h"

enum { MOST_LISTED = 64, ROOM_FOR_WORDS = 60, NAME_COLUMNS = 9 };

typedef struct {
    Canvas *canvas;
    const Scene *scene;
    const Queue *queue;
    Language language;
    Rect line;
    bool has_words;
    int minute; /* of the entry last drawn */
} QueueRow;

static Text chip_of(const QueueRow *row, Waiting waiting)
{
    const Scene *scene = row->scene;
    Text text = text_new(LANGUAGE_ENGLISH);

    if (row->queue->side == SIDE_COUNT)
        text_add(&text, "%c",
                 scene->format->symbols[waiting.side == HAZARD ? TILE_SOURCE : TILE_RUNNER]);
    text_add(&text, "%d,%d", map_row(scene->map, waiting.cell),
             map_column(scene->map, waiting.cell));
    return text;
}

/* Pushed in the phase that is under way. */
static bool is_next_level(const QueueRow *row, Waiting waiting)
{
    const Moment *moment = &row->scene->moment;

    return moment->position.operations != WHOLE_PHASE && waiting.side == moment->side &&
           waiting.minute == moment->minute;
}

/* What stands before an entry: a space, and where a level begins, a bar and its minute. */
static Text lead_of(const QueueRow *row, Waiting waiting)
{
    Text text = text_new(LANGUAGE_ENGLISH);

    if (waiting.minute != row->minute && !row->queue->is_stack) {
        text_add(&text, "%s", row->minute != NO_MINUTE || is_next_level(row, waiting) ? " |" : "");
        if (row->has_words)
            text_add(&text, " t=%d", waiting.minute);
    }
    text_add(&text, " ");
    return text;
}

static int width_of(const QueueRow *row, Waiting waiting)
{
    return (int)(lead_of(row, waiting).length + chip_of(row, waiting).length);
}

static void draw_entry(QueueRow *row, Waiting waiting)
{
    const Role front = waiting.side == HAZARD ? ROLE_HAZARD_FRONT : ROLE_RUNNER_FRONT;
    const Style style = theme_style(
        row->canvas->theme, row->scene->skin,
        look_of_role(waiting.is_new && row->scene->step_size == STEP_OPERATION ? ROLE_ACCEPTED
                                                                               : front));

    canvas_write(row->canvas, &row->line, INK_TEXT, lead_of(row, waiting).bytes);
    canvas_put(row->canvas, &row->line, style, chip_of(row, waiting).bytes);
    row->minute = waiting.minute;
}

/* As many from the head as fit, then how many are left out, and always the tail. */
static void draw_entries(QueueRow *row, const Waiting *listed, int count)
{
    const Queue *queue = row->queue;
    Text rest = text_new(LANGUAGE_ENGLISH);
    Waiting last;
    int drawn = 0;

    queue_list(row->scene->trace, &row->scene->moment, queue, !queue->is_stack, &last, 1);
    text_add(&rest, " +%s", grouped(queue->length).digits);
    const int reserved = width_of(row, last) + (int)rest.length + 2;
    for (; drawn < min_int(count, queue->length - 1); drawn++) {
        if (width_of(row, listed[drawn]) + reserved > row->line.columns)
            break;
        draw_entry(row, listed[drawn]);
    }
    if (drawn < queue->length - 1) {
        text_clear(&rest);
        text_add(&rest, " +%s", grouped(queue->length - 1 - drawn).digits);
        canvas_write(row->canvas, &row->line, INK_TEXT, rest.bytes);
    }
    draw_entry(row, last);
    if (!queue->is_stack && last.minute == listed[0].minute && !is_next_level(row, last))
        canvas_write(row->canvas, &row->line, INK_TEXT, " |");
}

static const char *end_name(const Queue *queue, bool is_first)
{
    if (queue->is_stack)
        return is_first ? N_("top") : N_("bottom");
    return is_first ? N_("head") : N_("tail");
}

static void draw_queue(QueueRow *row, const Waiting *listed, int count)
{
    const char *last_word = translate(row->language, end_name(row->queue, false));
    const int room_for_last_word = row->has_words ? utf8_width(last_word) + 1 : 0;
    const Side side = row->queue->side;
    Rect name = cut_left(&row->line, NAME_COLUMNS - !row->has_words);

    canvas_write(
        row->canvas, &name, INK_STRONG,
        translate(row->language, side == SIDE_COUNT ? N_("queue") : row->scene->skin->sides[side]));
    if (count == 0) {
        cut_left(&row->line, !row->has_words);
        canvas_write(row->canvas, &row->line, INK_FAINT, translate(row->language, "empty"));
        return;
    }
    if (row->has_words)
        canvas_write(row->canvas, &row->line, INK_FAINT,
                     translate(row->language, end_name(row->queue, true)));
    row->line.columns -= room_for_last_word;
    draw_entries(row, listed, count);
    row->line.columns += room_for_last_word;
    cut_left(&row->line, 1);
    canvas_write(row->canvas, &row->line, INK_FAINT, row->has_words ? last_word : "");
}

static void draw_rank(const QueueRow *row, const Viewport *viewport, Waiting waiting, int rank)
{
    Look look = scene_look(row->scene, waiting.cell);
    Rect cell = side_of_cell(viewport_rect_of(viewport, waiting.cell), look, waiting.side);
    Text text = text_new(row->language);

    if (look.is_shared && waiting.side == HAZARD)
        look.role = ROLE_HAZARD_FRONT;
    if (rank == 0 && !look.is_shared)
        text_tell(&text, end_name(row->queue, true));
    else
        text_add(&text, "#%d", rank + 1);
    if (cell.rows < 2 || utf8_width(text.bytes) > cell.columns)
        return;
    const Style style =
        without(theme_style(row->canvas->theme, row->scene->skin, look), BOLD | UNDERLINE);
    Rect line = cut_bottom(&cell, 1);
    canvas_fill(row->canvas, line, ' ', style);
    line = centred(line, 1, utf8_width(text.bytes));
    canvas_put(row->canvas, &line, style, text.bytes);
}

void draw_queues(Canvas *canvas, Rect rect, const Viewport *viewport, const Scene *scene,
                 Language language)
{
    Queue queues[SIDE_COUNT];
    const int count =
        rect.rows > 0 && !scene->walking ? queues_of(scene->trace, &scene->moment, queues) : 0;

    for (const Queue *queue = queues; queue < queues + count; queue++) {
        QueueRow row = {canvas,
                        scene,
                        queue,
                        language,
                        cut_top(&rect, 1),
                        .has_words = rect.columns >= ROOM_FOR_WORDS,
                        .minute = NO_MINUTE};
        Waiting listed[MOST_LISTED];
        const int length =
            queue_list(scene->trace, &scene->moment, queue, queue->is_stack, listed, MOST_LISTED);
        draw_queue(&row, listed, length);
        /* From the tail, so that a cell that is queued twice shows its first place. */
        for (int rank = length - 1; rank >= 0; rank--)
            draw_rank(&row, viewport, listed[rank], rank);
    }
}
