#include "view/queue_panel.h"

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
} Pen;

static Text chip_of(const Pen *pen, Waiting waiting)
{
    const Scene *scene = pen->scene;
    Text text = text_new(LANGUAGE_ENGLISH);

    if (pen->queue->side == SIDE_COUNT)
        text_add(&text, "%c",
                 scene->format->symbols[waiting.side == HAZARD ? TILE_SOURCE : TILE_RUNNER]);
    text_add(&text, "%d,%d", map_row(scene->map, waiting.cell),
             map_column(scene->map, waiting.cell));
    return text;
}

/* Pushed in the phase that is under way. */
static bool is_next_level(const Pen *pen, Waiting waiting)
{
    const Moment *moment = &pen->scene->moment;

    return moment->position.operations != WHOLE_PHASE && waiting.side == moment->side &&
           waiting.minute == moment->minute;
}

/* What stands before an entry: a space, and where a level begins, a bar and its minute. */
static Text lead_of(const Pen *pen, Waiting waiting)
{
    Text text = text_new(LANGUAGE_ENGLISH);

    if (waiting.minute != pen->minute && !pen->queue->is_stack) {
        text_add(&text, "%s", pen->minute != NO_MINUTE || is_next_level(pen, waiting) ? " |" : "");
        if (pen->has_words)
            text_add(&text, " t=%d", waiting.minute);
    }
    text_add(&text, " ");
    return text;
}

static int width_of(const Pen *pen, Waiting waiting)
{
    return (int)(lead_of(pen, waiting).length + chip_of(pen, waiting).length);
}

static void draw_entry(Pen *pen, Waiting waiting)
{
    const Role front = waiting.side == HAZARD ? ROLE_HAZARD_FRONT : ROLE_RUNNER_FRONT;
    const Style style = theme_style(
        pen->canvas->theme, pen->scene->skin,
        look_of_role(waiting.is_new && pen->scene->grain == GRAIN_OPERATION ? ROLE_ACCEPTED
                                                                            : front));

    canvas_write(pen->canvas, &pen->line, INK_TEXT, lead_of(pen, waiting).bytes);
    canvas_put(pen->canvas, &pen->line, style, chip_of(pen, waiting).bytes);
    pen->minute = waiting.minute;
}

/* As many from the head as fit, then how many are left out, and always the tail. */
static void draw_entries(Pen *pen, const Waiting *listed, int count)
{
    const Queue *queue = pen->queue;
    Text rest = text_new(LANGUAGE_ENGLISH);
    Waiting last;
    int drawn = 0;

    queue_list(pen->scene->trace, &pen->scene->moment, queue, !queue->is_stack, &last, 1);
    text_add(&rest, " +%s", grouped(queue->length).digits);
    const int reserved = width_of(pen, last) + (int)rest.length + 2;
    for (; drawn < min_int(count, queue->length - 1); drawn++) {
        if (width_of(pen, listed[drawn]) + reserved > pen->line.columns)
            break;
        draw_entry(pen, listed[drawn]);
    }
    if (drawn < queue->length - 1) {
        text_clear(&rest);
        text_add(&rest, " +%s", grouped(queue->length - 1 - drawn).digits);
        canvas_write(pen->canvas, &pen->line, INK_TEXT, rest.bytes);
    }
    draw_entry(pen, last);
    if (!queue->is_stack && last.minute == listed[0].minute && !is_next_level(pen, last))
        canvas_write(pen->canvas, &pen->line, INK_TEXT, " |");
}

static const char *end_name(const Queue *queue, bool is_first)
{
    if (queue->is_stack)
        return is_first ? N_("top") : N_("bottom");
    return is_first ? N_("head") : N_("tail");
}

static void draw_queue(Pen *pen, const Waiting *listed, int count)
{
    const char *last_word = translate(pen->language, end_name(pen->queue, false));
    const int room_for_last_word = pen->has_words ? utf8_width(last_word) + 1 : 0;
    const Side side = pen->queue->side;
    Rect name = cut_left(&pen->line, NAME_COLUMNS - !pen->has_words);

    canvas_write(
        pen->canvas, &name, INK_STRONG,
        translate(pen->language, side == SIDE_COUNT ? N_("queue") : pen->scene->skin->sides[side]));
    if (count == 0) {
        cut_left(&pen->line, !pen->has_words);
        canvas_write(pen->canvas, &pen->line, INK_FAINT, translate(pen->language, "empty"));
        return;
    }
    if (pen->has_words)
        canvas_write(pen->canvas, &pen->line, INK_FAINT,
                     translate(pen->language, end_name(pen->queue, true)));
    pen->line.columns -= room_for_last_word;
    draw_entries(pen, listed, count);
    pen->line.columns += room_for_last_word;
    cut_left(&pen->line, 1);
    canvas_write(pen->canvas, &pen->line, INK_FAINT, pen->has_words ? last_word : "");
}

static void draw_rank(const Pen *pen, const Viewport *viewport, Waiting waiting, int rank)
{
    Look look = scene_look(pen->scene, waiting.cell);
    Rect cell = side_of_cell(viewport_rect_of(viewport, waiting.cell), look, waiting.side);
    Text text = text_new(pen->language);

    if (look.is_shared && waiting.side == HAZARD)
        look.role = ROLE_HAZARD_FRONT;
    if (rank == 0 && !look.is_shared)
        text_tell(&text, end_name(pen->queue, true));
    else
        text_add(&text, "#%d", rank + 1);
    if (cell.rows < 2 || utf8_width(text.bytes) > cell.columns)
        return;
    const Style style =
        without(theme_style(pen->canvas->theme, pen->scene->skin, look), BOLD | UNDERLINE);
    Rect line = cut_bottom(&cell, 1);
    canvas_fill(pen->canvas, line, ' ', style);
    line = centred(line, 1, utf8_width(text.bytes));
    canvas_put(pen->canvas, &line, style, text.bytes);
}

void draw_queues(Canvas *canvas, Rect rect, const Viewport *viewport, const Scene *scene,
                 Language language)
{
    Queue queues[SIDE_COUNT];
    const int count =
        rect.rows > 0 && !scene->walking ? queues_of(scene->trace, &scene->moment, queues) : 0;

    for (const Queue *queue = queues; queue < queues + count; queue++) {
        Pen pen = {canvas,
                   scene,
                   queue,
                   language,
                   cut_top(&rect, 1),
                   .has_words = rect.columns >= ROOM_FOR_WORDS,
                   .minute = NO_MINUTE};
        Waiting listed[MOST_LISTED];
        const int length =
            queue_list(scene->trace, &scene->moment, queue, queue->is_stack, listed, MOST_LISTED);
        draw_queue(&pen, listed, length);
        /* From the tail, so that a cell that is queued twice shows its first place. */
        for (int rank = length - 1; rank >= 0; rank--)
            draw_rank(&pen, viewport, listed[rank], rank);
    }
}
