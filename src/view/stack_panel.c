/* A stack is a pile of boxes in a tube that is open at the top, with the popped one above it. */
#include "view/boxes.h"

enum { LEAST_COLUMNS = 10, WALL_COLUMNS = 2 };

int stack_columns(const Map *map, BoxSize size)
{
    return max_int(box_columns(map, size) + 2 * WALL_COLUMNS, LEAST_COLUMNS);
}

/* Returns what is inside. */
static Rect draw_tube(Canvas *canvas, Rect rect)
{
    const Style style = canvas_ink(canvas, INK_FAINT);
    Rect floor = cut_bottom(&rect, 1);

    canvas_fill(canvas, cut_left(&floor, 1), canvas->ascii ? '+' : U'└', style);
    canvas_fill(canvas, cut_right(&floor, 1), canvas->ascii ? '+' : U'┘', style);
    canvas_fill(canvas, floor, canvas->ascii ? '-' : U'─', style);
    canvas_fill(canvas, cut_left(&rect, 1), canvas->ascii ? '|' : U'│', style);
    canvas_fill(canvas, cut_right(&rect, 1), canvas->ascii ? '|' : U'│', style);
    return with_margins(rect);
}

/* The rows from one box to the next: the most at which they all fit. */
static int pitch_for(const Boxes *boxes, int room)
{
    static const int pitches[] = {[BOXES_SMALL] = 1, [BOXES_MEDIUM] = 3, [BOXES_LARGE] = 5};
    BoxSize size = boxes->size;

    while (size > BOXES_SMALL && pitches[size] * min_int(boxes->queue->length, 3) > room + 1)
        size--;
    return pitches[size];
}

static void draw_pile(const Boxes *boxes, Rect inside)
{
    const int length = boxes->queue->length;
    const int pitch = pitch_for(boxes, inside.rows);
    const int gap = pitch > 1;
    int shown = min_int(boxes->count, (inside.rows + gap) / pitch);

    if (shown < length) {
        Text left_out = text_new(LANGUAGE_ENGLISH);
        shown = min_int(shown, (inside.rows - 1 + gap) / pitch);
        text_add(&left_out, "+%s", grouped(length - shown).digits);
        canvas_put_centred(boxes->canvas, cut_bottom(&inside, 1),
                           canvas_ink(boxes->canvas, INK_STRONG), left_out.bytes);
    }
    for (int rank = shown - 1; rank >= 0; rank--) {
        const bool has_tag = pitch - gap == 2;
        draw_box(boxes, cut_bottom(&inside, pitch - gap), boxes->listed[rank],
                 has_tag ? box_tag(boxes, rank) : NO_TAG);
        cut_bottom(&inside, gap);
    }
}

void draw_stack(const Boxes *boxes, Rect rect)
{
    static const int popped_rows[] = {[BOXES_SMALL] = 1, [BOXES_MEDIUM] = 2, [BOXES_LARGE] = 5};
    Canvas *canvas = boxes->canvas;
    const int rows = popped_rows[boxes->size];

    draw_popped_box(boxes, centred(cut_top(&rect, rows), rows, rect.columns - 2 * WALL_COLUMNS),
                    true);
    canvas_put_centred(canvas, cut_top(&rect, 1), canvas_ink(canvas, INK_FAINT),
                       translate(boxes->language, "in↓ ↑out"));
    const Rect floor = {rect.top + rect.rows - 1, rect.left, min_int(rect.rows, 1), rect.columns};
    draw_pile(boxes, draw_tube(canvas, rect));
    canvas_put_centred(canvas, floor, canvas_ink(canvas, INK_STRONG),
                       translate(boxes->language, "stack"));
}
