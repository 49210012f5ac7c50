#include "view/panels.h"

#include "base/utf8.h"
#include "scene/listing.h"

enum { MOST_ROWS_OF_AN_EXCERPT = 2 };

static void draw_line(Canvas *canvas, Rect rect, const CodeLine *line, bool indented)
{
    const Ink ink = line->is_faulty ? INK_FAULTY : line->is_current ? INK_SELECTED : INK_PANEL;

    canvas_clear(canvas, rect, ink);
    canvas_write(canvas, &rect, ink, line->is_current ? ">" : line->is_faulty ? "!" : " ");
    canvas_write(canvas, &rect, ink, indented ? line->code : line->code + strspn(line->code, " "));
}

static int current_line(const Listing *listing)
{
    for (int i = 0; i < listing->count; i++)
        if (listing->lines[i].is_current)
            return i;
    return 0;
}

static void draw_excerpt(Canvas *canvas, Rect rect, const Listing *listing, const Scene *faulty)
{
    const Listing flawed = listing_of(faulty);
    const int rows = rect.rows;

    rect = with_margins(rect);
    for (int i = 0; i < min_int(flawed.count, listing->count); i++)
        if (flawed.lines[i].is_faulty)
            draw_line(canvas, cut_top(&rect, 1), &listing->lines[i], false);
    if (rect.rows == rows)
        draw_line(canvas, cut_top(&rect, 1), &listing->lines[current_line(listing)], false);
}

void draw_code(Canvas *canvas, Rect rect, const Scene *scene, const Scene *faulty)
{
    if (rect.rows == 0)
        return;
    const Listing listing = listing_of(scene);
    Text variables = text_new(LANGUAGE_ENGLISH);

    if (rect.rows <= MOST_ROWS_OF_AN_EXCERPT) {
        draw_excerpt(canvas, rect, &listing, faulty);
        return;
    }
    canvas_clear(canvas, rect, INK_PANEL);
    listing_variables(scene, &variables);
    Rect last = cut_bottom(&rect, 1);
    cut_left(&last, utf8_width(variables.bytes) < last.columns);
    canvas_write_cut(canvas, &last, INK_PANEL_KEY, variables.bytes);
    for (int i = clamp(current_line(&listing) - rect.rows / 2, 0, listing.count - rect.rows);
         i < listing.count; i++)
        draw_line(canvas, cut_top(&rect, 1), &listing.lines[i], true);
}
