#include "export/tally_picture.h"

#include "export/lettering.h"
#include "scene/status.h"

// clang-format off
enum {
    ROW_HEIGHT = 30, CHIP_HEIGHT = 26, CHIP_GAP = 6, CHIP_RADIUS = 6, TEXT_SIZE = 17,
    MOST_TRIAL_ROWS = 5, RANGE_WIDTH = 130, TRACK_HEIGHT = 2, RANGE_HEIGHT = 8,
};
// clang-format on

int tally_picture_height(const Scene *scene)
{
    return ROW_HEIGHT *
           (trace_traits(scene->trace)->scans ? 1 : min_int(scene->trials, MOST_TRIAL_ROWS));
}

static int chip_width(const Text *text)
{
    return lettering_width((Pen){TEXT_SIZE, .typeface = TYPEFACE_BOLD}, text->bytes) + TEXT_SIZE;
}

static void draw_chip(Surface *surface, Rect slot, Style style, const Text *text)
{
    const Rect chip = centred(slot, CHIP_HEIGHT, slot.columns);

    surface->fill(surface, chip, CHIP_RADIUS, style.background);
    surface->write(surface, chip, (Pen){TEXT_SIZE, style.foreground, TYPEFACE_BOLD, ALIGN_CENTRE},
                   text->bytes);
}

static Text area_text(const Paint *paint, const Scene *scene, int region)
{
    const int area = trace_region_area(scene->trace, region, scene->moment.progress[RUNNER].pushes);
    Text text = text_new(paint->language);

    text_add(&text, "%d: ", region);
    text_say(&text, "area %s", grouped(area).digits);
    return text;
}

/* The latest that fit. */
static void draw_regions(const Paint *paint, Surface *surface, const Scene *scene, Rect row)
{
    const int last = scene_regions(scene);
    int first = last + 1, width = 0;

    for (; first > 1; first--) {
        const Text text = area_text(paint, scene, first - 1);
        if (width + chip_width(&text) > row.columns)
            break;
        width += chip_width(&text) + CHIP_GAP;
    }
    row = centred(row, row.rows, width - CHIP_GAP);
    for (int region = first; region <= last; region++) {
        const Text text = area_text(paint, scene, region);
        Look look = look_of_role(ROLE_TRAIL);
        look.region = region;
        draw_chip(surface, cut_left(&row, chip_width(&text)), paint_style(paint, look), &text);
        cut_left(&row, CHIP_GAP);
    }
}

/* The range that is still open, on a track of all waits up to `most`, and the wait that it tries.
 */
static void draw_trial(const Paint *paint, Surface *surface, Rect row, WaitTrial trial, int most,
                       bool is_known)
{
    Text range = text_new(paint->language), tried = range;

    text_add(&range, "%d .. %d", trial.low, trial.high);
    write_line(surface, cut_left(&row, RANGE_WIDTH), paint_pen(paint, INK_TEXT, TEXT_SIZE),
               range.bytes);
    const double step = row.columns / (most + 1.0);
    const Rect open = {row.top, row.left + (int)(trial.low * step), row.rows,
                       max_int((int)((trial.high + 1 - trial.low) * step), 1)};
    surface->fill(surface, centred(row, TRACK_HEIGHT, row.columns), 0,
                  paint->inks[INK_TRACK].background);
    surface->fill(surface, centred(open, RANGE_HEIGHT, open.columns), 0,
                  paint->inks[INK_ELAPSED].background);

    if (is_known)
        text_say(&tried, trial.escapes ? N_("%d works") : N_("%d fails"), trial.wait);
    else
        text_add(&tried, "%d ?", trial.wait);
    const int width = chip_width(&tried);
    const int left = clamp((int)((trial.wait + 0.5) * step) - width / 2, 0, row.columns - width);
    draw_chip(surface, (Rect){row.top, row.left + left, row.rows, width},
              is_known ? paint_style(paint, look_of_role(trial.escapes ? ROLE_RIGHT : ROLE_WRONG))
                       : paint->inks[INK_KNOB],
              &tried);
}

void tally_picture_draw(const Paint *paint, Surface *surface, const Scene *scene, Rect box)
{
    int count;
    const WaitTrial *trials = trace_wait_trials(scene->trace, &count);
    const int shown = min_int(scene->trials, count);

    if (trace_traits(scene->trace)->scans)
        draw_regions(paint, surface, scene, box);
    for (int i = max_int(shown - MOST_TRIAL_ROWS, 0); i < shown; i++)
        draw_trial(paint, surface, cut_top(&box, ROW_HEIGHT), trials[i], trials[0].high,
                   i + 1 < shown || scene->moment.has_outcome);
}
