#include "export/figure.h"

#include "base/utf8.h"

// clang-format off
enum {
    MARGIN = 32, GAP = 28, LEAST_WIDTH = 800,
    GRID_WIDTH = 1000, GRID_HEIGHT = 600, STRIP_WIDTH = 1600, STRIP_HEIGHT = 760,
    LEAST_SLOT_WIDTH = 260, LEAST_STRIP_HEIGHT = 120,
    TITLE_SIZE = 28, SUBTITLE_SIZE = 16, HEADING_SIZE = 20, KEY_SIZE = 18,
    CAPTION_SIZE = 20, STRIP_CAPTION_SIZE = 17, MOST_CAPTION_LINES = 8,
    HEADER_HEIGHT = 76, HEADING_HEIGHT = 28, CAPTION_GAP = 18, TIMELINE_HEIGHT = 6,
    SWATCH_SIDE = 28, SWATCH_GAP = 12, KEY_HEIGHT = 40,
};
// clang-format on

static int width_of(const char *text, int size)
{
    return divide_up(utf8_width(text) * size * COLUMN_PERCENT, 100);
}

static int columns_in(int width, int size)
{
    return width * 100 / (size * COLUMN_PERCENT);
}

static int line_height(int size)
{
    return size * 7 / 5;
}

/* Takes a line from the front of *rest. The last that there is room for ends in dots. */
static Text take_line(const char **rest, int columns, bool is_last)
{
    static const char dots[] = "...";
    Text line = text_new(LANGUAGE_ENGLISH);
    size_t length = utf8_wrap(*rest, columns);
    const bool is_cut = is_last && (*rest)[length];

    if (is_cut)
        length = utf8_wrap(*rest, columns - (int)strlen(dots));
    text_add(&line, "%.*s%s", (int)length, *rest, is_cut ? dots : "");
    *rest += is_cut ? strlen(*rest) : length;
    *rest += strspn(*rest, " \n");
    return line;
}

static int caption_size(const Figure *figure)
{
    return figure->is_strip ? STRIP_CAPTION_SIZE : CAPTION_SIZE;
}

/* Returns the height that it takes. With no surface, it only measures. */
static int draw_caption(const Figure *figure, Surface *surface, const Frame *frame, int x, int y)
{
    Text caption = frame->caption;
    const Pen pen = {caption_size(figure), figure->paint.text, false, ALIGN_LEFT};
    const int pitch = line_height(pen.size);
    int lines = 0;

    text_space(&caption);
    text_add(&caption, "%s", frame_sentence(frame, frame->panes - 1).bytes);
    for (const char *rest = caption.bytes; *rest; lines++) {
        const Text line = take_line(&rest, columns_in(figure->slot.width, pen.size),
                                    lines + 1 == MOST_CAPTION_LINES);
        if (surface)
            surface->write(surface, x, y + lines * pitch + pitch / 2, pen, line.bytes);
    }
    return lines * pitch;
}

static int caption_height(const Figure *figure)
{
    int height = 0;

    for (int i = 0; i < figure->count; i++)
        height = max_int(height, draw_caption(figure, NULL, &figure->frames[i], 0, 0));
    return height;
}

static bool legend_has(const Legend *legend, Role role)
{
    for (int i = 0; i < legend->count; i++)
        if (legend->entries[i].look.role == role)
            return true;
    return false;
}

/* One legend serves every scene, so it can give a frontier's size only if there is one scene. */
static Legend shared_legend(const Frame *frames, int count)
{
    Legend shared = {.count = 0};

    for (int i = count - 1; i >= 0; i--) {
        const Legend legend = legend_of(frames[i].scenes);
        for (int j = 0; j < legend.count && shared.count < LEGEND_MOST_ENTRIES; j++) {
            LegendEntry entry = legend.entries[j];
            entry.size = count > 1 ? NO_SIZE : entry.size;
            if (!legend_has(&shared, entry.look.role))
                shared.entries[shared.count++] = entry;
        }
    }
    return shared;
}

static Text key_name(const Figure *figure, int index)
{
    Text name = text_new(figure->request->language);

    legend_describe(&figure->legend.entries[index], &name);
    return name;
}

static int key_width(const Figure *figure)
{
    int widest = 0;

    for (int i = 0; i < figure->legend.count; i++)
        widest = max_int(widest, width_of(key_name(figure, i).bytes, KEY_SIZE));
    return SWATCH_SIDE + SWATCH_GAP + widest;
}

static int grid_top(const Figure *figure)
{
    return (figure->is_strip ? HEADING_HEIGHT : 0) + RULER_HEIGHT;
}

/* The legend stands to the right of the grid, and the caption runs under both. */
static Scale plan_single(Figure *figure, const Map *map)
{
    const Scale scale = scale_fitting(map, GRID_WIDTH, GRID_HEIGHT);
    const int beside = ruler_width(map) + scale.width + GAP;
    const int top = MARGIN + HEADER_HEIGHT;
    const int body = max_int(scale.height, figure->legend.count * KEY_HEIGHT - SWATCH_GAP);
    const int timeline = figure->kind == FIGURE_FILM ? CAPTION_GAP + TIMELINE_HEIGHT : 0;

    figure->across = figure->keys_across = 1;
    figure->key = (Box){MARGIN + beside, top + RULER_HEIGHT, key_width(figure), KEY_HEIGHT};
    figure->width = max_int(figure->key.x + figure->key.width + MARGIN, LEAST_WIDTH);
    figure->slot = (Box){MARGIN, top, figure->width - 2 * MARGIN,
                         RULER_HEIGHT + body + timeline + CAPTION_GAP};
    figure->height = top + figure->slot.height + caption_height(figure) + MARGIN - SWATCH_GAP;
    return scale;
}

static Scale strip_scale(const Map *map, int count, int across)
{
    const int height = STRIP_HEIGHT / divide_up(count, across) - HEADING_HEIGHT - RULER_HEIGHT;

    return scale_fitting(map, STRIP_WIDTH / across - GAP - ruler_width(map),
                         clamp(height, LEAST_STRIP_HEIGHT, GRID_HEIGHT));
}

/* As many panels to a row as makes the cells largest. */
static int best_across(const Map *map, int count)
{
    int best = 1;

    for (int across = 2; across <= min_int(count, STRIP_WIDTH / LEAST_SLOT_WIDTH); across++) {
        const Scale old = strip_scale(map, count, best);
        const Scale new = strip_scale(map, count, across);
        if (new.side * old.window.block_rows >= old.side *new.window.block_rows)
            best = across;
    }
    return divide_up(count, divide_up(count, best));
}

static int row_pitch(const Figure *figure)
{
    return figure->slot.height + caption_height(figure) + GAP;
}

/* Each panel has its own heading and caption, and the legend runs under them all. */
static Scale plan_strip(Figure *figure, const Map *map)
{
    const int across = best_across(map, figure->count);
    const Scale scale = strip_scale(map, figure->count, across);
    const int least = max_int(LEAST_SLOT_WIDTH, (LEAST_WIDTH - 2 * MARGIN + GAP) / across - GAP);

    figure->across = across;
    figure->slot =
        (Box){MARGIN, MARGIN + HEADER_HEIGHT, max_int(ruler_width(map) + scale.width, least),
              grid_top(figure) + scale.height + SWATCH_GAP};
    figure->width = 2 * MARGIN + across * (figure->slot.width + GAP) - GAP;
    figure->key =
        (Box){MARGIN, figure->slot.y + divide_up(figure->count, across) * row_pitch(figure),
              key_width(figure), KEY_HEIGHT};
    figure->keys_across = max_int((figure->width - 2 * MARGIN) / figure->key.width, 1);
    figure->height = figure->key.y + MARGIN - SWATCH_GAP +
                     divide_up(figure->legend.count, figure->keys_across) * KEY_HEIGHT;
    return scale;
}

bool figure_init(Figure *figure, const ExportRequest *request, FigureKind kind, const Frame *frames,
                 int count)
{
    const Map *map = frames->scenes->map;

    *figure = (Figure){request,
                       frames,
                       count,
                       kind,
                       paint_of(request, frames->scenes->skin),
                       .legend = shared_legend(frames, count),
                       .is_strip = kind == FIGURE_STILL && count > 1};
    const Scale scale = figure->is_strip ? plan_strip(figure, map) : plan_single(figure, map);
    return panel_init(&figure->panel, scale);
}

void figure_free(Figure *figure)
{
    panel_free(&figure->panel);
}

static void write_line(Surface *surface, Box box, Pen pen, const char *text)
{
    surface->write(surface, box.x, box.y + box.height / 2, pen,
                   take_line(&text, columns_in(box.width, pen.size), true).bytes);
}

static Box beside_counter(const Figure *figure)
{
    int counter = 0;

    for (int i = 0; !figure->is_strip && i < figure->count; i++)
        counter =
            max_int(counter, width_of(frame_counter(&figure->frames[i], 0).bytes, TITLE_SIZE));
    return (Box){MARGIN, MARGIN, figure->width - 2 * MARGIN - counter - GAP, TITLE_SIZE};
}

static void draw_header(const Figure *figure, Surface *surface)
{
    const Paint *paint = &figure->paint;
    Text subtitle = frame_subtitle(figure->frames);

    window_describe(figure->panel.scale.window, figure->frames->scenes->map, &subtitle);
    write_line(surface, beside_counter(figure), (Pen){TITLE_SIZE, paint->strong, true, ALIGN_LEFT},
               item_title(figure->request->items, figure->request->language).bytes);
    write_line(surface,
               (Box){MARGIN, MARGIN + TITLE_SIZE, figure->width - 2 * MARGIN, 2 * SUBTITLE_SIZE},
               (Pen){SUBTITLE_SIZE, paint->faint, false, ALIGN_LEFT}, subtitle.bytes);
}

static void draw_legend(const Figure *figure, Surface *surface)
{
    const Pen pen = {KEY_SIZE, figure->paint.text, false, ALIGN_LEFT};

    for (int i = 0; i < figure->legend.count; i++) {
        const int x = figure->key.x + i % figure->keys_across * figure->key.width;
        const int y = figure->key.y + i / figure->keys_across * figure->key.height;
        panel_draw_swatch(&figure->panel, &figure->paint, surface, figure->legend.entries[i].look,
                          (Box){x, y, SWATCH_SIDE, SWATCH_SIDE});
        surface->write(surface, x + SWATCH_SIDE + SWATCH_GAP, y + SWATCH_SIDE / 2, pen,
                       key_name(figure, i).bytes);
    }
}

static void draw_slot(Figure *figure, Surface *surface, const Frame *frame, int x, int y)
{
    const Scene *scene = &frame->scenes[frame->panes - 1];
    const Text counter = frame_counter(frame, frame->panes - 1);
    const int ink = figure->paint.strong;

    if (figure->is_strip)
        surface->write(surface, x, y + HEADING_HEIGHT / 2,
                       (Pen){HEADING_SIZE, ink, true, ALIGN_LEFT}, counter.bytes);
    else
        surface->write(surface, figure->width - MARGIN, MARGIN + TITLE_SIZE / 2,
                       (Pen){TITLE_SIZE, ink, true, ALIGN_RIGHT}, counter.bytes);
    panel_draw(&figure->panel, &figure->paint, surface, scene, x + ruler_width(scene->map),
               y + grid_top(figure));
    draw_caption(figure, surface, frame, x, y + figure->slot.height);
}

static void draw_timeline(const Figure *figure, Surface *surface, int frame)
{
    const Box slot = figure->slot;
    Box bar = {slot.x, slot.y + slot.height - CAPTION_GAP - TIMELINE_HEIGHT, slot.width,
               TIMELINE_HEIGHT};

    surface->fill(surface, bar, figure->paint.track);
    if (frame + 1 < figure->count)
        bar.width = bar.width * frame / (figure->count - 1);
    surface->fill(surface, bar, figure->paint.elapsed);
}

void figure_draw(Figure *figure, Surface *surface, int frame)
{
    const Box slot = figure->slot;

    surface->fill(surface, (Box){0, 0, figure->width, figure->height}, figure->paint.paper);
    draw_header(figure, surface);
    if (figure->kind == FIGURE_FILM) {
        draw_slot(figure, surface, &figure->frames[frame], slot.x, slot.y);
        draw_timeline(figure, surface, frame);
    }
    for (int i = 0; figure->kind == FIGURE_STILL && i < figure->count; i++)
        draw_slot(figure, surface, &figure->frames[i],
                  slot.x + i % figure->across * (slot.width + GAP),
                  slot.y + i / figure->across * row_pitch(figure));
    draw_legend(figure, surface);
}
