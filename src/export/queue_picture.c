#include "export/queue_picture.h"

#include "export/lettering.h"
#include "export/recording.h"
#include "scene/waiting.h"

// clang-format off
enum {
    ROW_HEIGHT = 70, LANE_HEIGHT = 52, LANE_PADDING = 6, LABEL_HEIGHT = ROW_HEIGHT - LANE_HEIGHT,
    NAME_WIDTH = 104, END_WIDTH = 40, ARROW_SIDE = 30, BOX_RADIUS = 6, BOX_GAP = 4, LEVEL_BAR = 2,
    NAME_SIZE = 18, BOX_SIZE = 19, LABEL_SIZE = 13, BOX_PADDING = 16,
    MOST_LISTED = 64,
};
// clang-format on

/* One queue, while it is being drawn. Its list starts with the next to be popped. */
typedef struct {
    const Paint *paint;
    Surface *surface;
    const Scene *scene;
    const Queue *queue;
    Waiting listed[MOST_LISTED];
    int count, box_width;
} QueueStrip;

int queue_picture_height(const Scene *scene)
{
    Queue queues[SIDE_COUNT];

    return ROW_HEIGHT * scene_queues(scene, queues);
}

static Look waiting_look(const Scene *scene, Waiting waiting)
{
    const Look on_grid = scene_look(scene, waiting.cell);
    Look look = look_of_role(front_role(waiting.side));

    return on_grid.role == look.role || (waiting.is_new && on_grid.role == ROLE_ACCEPTED) ? on_grid
                                                                                          : look;
}

static void draw_box(const QueueStrip *strip, Rect box, Look look, Cell cell)
{
    const Style style = paint_style(strip->paint, look);

    strip->surface->fill(strip->surface, box, BOX_RADIUS, style.background);
    strip->surface->write(strip->surface, box,
                          (Pen){BOX_SIZE, style.foreground, TYPEFACE_BOLD, ALIGN_CENTRE},
                          short_cell_name(strip->scene->map, cell).bytes);
}

/* Small words under a part of the lane. */
static void write_under(const QueueStrip *strip, Rect part, const char *text)
{
    Pen pen = paint_pen(strip->paint, INK_FAINT, LABEL_SIZE);

    pen.align = ALIGN_CENTRE;
    strip->surface->write(strip->surface,
                          (Rect){part.top + part.rows, part.left, LABEL_HEIGHT, part.columns}, pen,
                          text);
}

static Rect box_in(Rect slot)
{
    return centred(slot, slot.rows - 2 * LANE_PADDING, slot.columns - BOX_GAP);
}

static void draw_popped(const QueueStrip *strip, Rect slot)
{
    if (!scene_shows_pop_from(strip->scene, strip->queue))
        return;
    draw_box(strip, box_in(slot), look_of_role(ROLE_POPPED), strip->scene->moment.operation.cell);
    write_under(strip, slot, translate(strip->paint->language, "popped"));
}

static void draw_end(const QueueStrip *strip, Rect slot, Mark mark, const char *word)
{
    strip->surface->trace(strip->surface, mark_drawing(mark, LEFT),
                          centred(slot, ARROW_SIDE, ARROW_SIDE),
                          strip->paint->inks[INK_TEXT].foreground);
    write_under(strip, slot, word);
}

/* A bar parts two levels, and each says what its distance is. */
static void draw_entry(const QueueStrip *strip, Rect slot, Waiting waiting, const Waiting *before)
{
    const bool starts_level = !before || before->minute != waiting.minute;
    Text level = text_new(LANGUAGE_ENGLISH);

    draw_box(strip, box_in(slot), waiting_look(strip->scene, waiting), waiting.cell);
    if (strip->queue->is_stack || !starts_level)
        return;
    if (before)
        strip->surface->fill(strip->surface,
                             (Rect){slot.top, slot.left - LEVEL_BAR / 2, ROW_HEIGHT - 2, LEVEL_BAR},
                             0, strip->paint->inks[INK_STRONG].foreground);
    text_add(&level, "t = %d", waiting.minute);
    write_under(strip, slot, level.bytes);
}

/* As many from the front as fit, then how many are left out, and always the last. */
static void draw_entries(const QueueStrip *strip, Rect lane)
{
    const Queue *queue = strip->queue;
    const int slots = min_int(lane.columns / strip->box_width, MOST_LISTED);
    const int shown = queue->length <= slots ? strip->count : max_int(slots - 2, 0);
    Pen pen = paint_pen(strip->paint, INK_PANEL_FAINT, NAME_SIZE);
    Text rest = text_new(strip->paint->language);

    for (int i = 0; i < shown; i++)
        draw_entry(strip, cut_left(&lane, strip->box_width), strip->listed[i],
                   i > 0 ? &strip->listed[i - 1] : NULL);
    pen.align = ALIGN_CENTRE;
    if (strip->count == 0)
        write_line(strip->surface, lane, pen, translate(rest.language, "nothing waits"));
    if (shown == strip->count && queue->length <= slots)
        return;
    draw_entry(strip, cut_right(&lane, strip->box_width), scene_last_waiting(strip->scene, queue),
               shown > 0 ? &strip->listed[shown - 1] : NULL);
    text_add(&rest, "+%s", grouped(queue->length - shown - 1).digits);
    strip->surface->write(strip->surface, lane, pen, rest.bytes);
}

static void draw_name(const QueueStrip *strip, Rect slot)
{
    const Queue *queue = strip->queue;
    const Language language = strip->paint->language;
    const char *kind = queue->is_stack ? N_("stack") : N_("queue");
    const bool is_shared = queue->side == SIDE_COUNT;
    const Rect upper = cut_top(&slot, is_shared ? slot.rows : slot.rows * 3 / 5);

    strip->surface->write(
        strip->surface, upper, paint_pen(strip->paint, INK_STRONG, NAME_SIZE),
        translate(language, is_shared ? kind : strip->scene->skin->sides[queue->side]));
    if (!is_shared)
        strip->surface->write(strip->surface, slot,
                              paint_pen(strip->paint, INK_FAINT, LABEL_SIZE + 2),
                              translate(language, kind));
}

static void draw_queue(const QueueStrip *strip, Rect lane)
{
    const Paint *paint = strip->paint;
    const bool is_stack = strip->queue->is_stack;

    draw_name(strip, cut_left(&lane, NAME_WIDTH));
    draw_popped(strip, cut_left(&lane, strip->box_width));
    draw_end(strip, cut_left(&lane, END_WIDTH), is_stack ? MARK_BOTH_WAYS : MARK_ARROW,
             translate(paint->language, is_stack ? N_("top") : N_("out")));
    Rect far_end = cut_right(&lane, END_WIDTH);
    if (is_stack)
        strip->surface->fill(strip->surface, cut_left(&far_end, LANE_PADDING), 0,
                             paint->inks[INK_FAINT].foreground);
    else
        draw_end(strip, far_end, MARK_ARROW, translate(paint->language, "in"));
    strip->surface->fill(strip->surface, lane, 0, paint->inks[INK_FAINT].foreground);
    strip->surface->fill(strip->surface, centred(lane, lane.rows - 2, lane.columns), 0,
                         paint->inks[INK_PANEL].background);
    draw_entries(strip, centred(lane, lane.rows, lane.columns - BOX_GAP));
}

static QueueStrip strip_of(const Paint *paint, Surface *surface, const Scene *scene,
                           const Queue *queue)
{
    const CellName widest = short_cell_name(scene->map, map_cells(scene->map) - 1);
    QueueStrip strip = {paint, surface, scene, queue, .count = 0};

    strip.count = scene_list_queue(scene, queue, strip.listed, MOST_LISTED);
    strip.box_width = lettering_width((Pen){BOX_SIZE, .typeface = TYPEFACE_BOLD}, widest.bytes) +
                      BOX_PADDING + BOX_GAP;
    return strip;
}

void queue_picture_draw(const Paint *paint, Surface *surface, const Scene *scene, Rect box)
{
    Queue queues[SIDE_COUNT];
    const int count = scene_queues(scene, queues);

    for (int i = 0; i < count; i++) {
        const QueueStrip strip = strip_of(paint, surface, scene, &queues[i]);
        Rect row = cut_top(&box, ROW_HEIGHT);
        draw_queue(&strip, cut_top(&row, LANE_HEIGHT));
    }
}

/* A cell that is queued twice shows its first place. */
static bool is_listed_earlier(const QueueStrip *strip, int rank)
{
    for (int i = 0; i < rank; i++)
        if (strip->listed[i].cell == strip->listed[rank].cell)
            return true;
    return false;
}

void queue_picture_rank(const Paint *paint, Surface *surface, const Scene *scene, Scale scale,
                        Rect grid)
{
    Queue queues[SIDE_COUNT];
    const int count = scene_queues(scene, queues);

    for (int i = 0; i < count; i++) {
        const QueueStrip strip = strip_of(paint, surface, scene, &queues[i]);
        for (int rank = 0; rank < strip.count; rank++) {
            const Waiting waiting = strip.listed[rank];
            if (!is_listed_earlier(&strip, rank))
                tile_picture_rank(paint, surface, scale_tile(scale, scene->map, grid, waiting.cell),
                                  waiting.side, rank + 1);
        }
    }
}
