#include "export/paint.h"

#include <stdio.h>

#include "scene/label.h"
#include "scene/palette.h"

enum { LEAST_TEXT_SIZE = 5, LEAST_SIDE_WITH_CORNERS = 24, QUIET_PERCENT = 55 };

/* The screen's mono theme has no colours at all, but paper has greys. Other roles are black. */
static const uint8_t greys[ROLE_COUNT] = {
    [ROLE_OPEN] = PALETTE_WHITE, [ROLE_WALL] = 244,   [ROLE_EXIT] = PALETTE_WHITE,
    [ROLE_GOAL] = PALETTE_BLACK, [ROLE_HAZARD] = 251, [ROLE_FORECAST] = PALETTE_WHITE,
    [ROLE_HAZARD_FRONT] = 238,   [ROLE_TRAIL] = 255,
};

/* Roles with no drawing get the screen's glyph. */
static const char *const drawings[ROLE_COUNT] = {
    [ROLE_OPEN] = "",
    [ROLE_WALL] = "",
    [ROLE_FORECAST] = "",
    [ROLE_TRAIL] = "M10 9L11 10 10 11 9 10 10 9",
    [ROLE_RUNNER_FRONT] = "M10 5L15 10 10 15 5 10 10 5",
    [ROLE_ROUTE] = "M10 7Q13 7 13 10 13 13 10 13 7 13 7 10 7 7 10 7",
    [ROLE_HAZARD_ROUTE] = "M7 7L13 7 13 13 7 13 7 7",
    [ROLE_POPPED] = "M8 5Q4 10 8 15M12 5Q16 10 12 15",
    [ROLE_ACCEPTED] = "M10 6L10 14M6 10L14 10",
    [ROLE_REFUSED] = "M7 7L13 13M13 7L7 13",
};

/* Most fonts set theirs small and high. */
static const char asterisk[] = "M10 6L10 14M7 8L13 12M13 8L7 12";

/* These point up. */
static const char arrow[] = "M10 15L10 5M6 9L10 5 14 9";
static const char way_out[] = "M10 12L10 5M7 8L10 5 13 8M5 11L5 15 15 15 15 11";
static const char edge_arrow[] = "M8 3L10 1 12 3";
static const int turns_to[ALL_DIRECTIONS + 1] = {[RIGHT] = 1, [DOWN] = 2, [LEFT] = 3};

Paint paint_of(const ExportRequest *request, const Skin *skin)
{
    /* A file need not make do with a terminal's eight colours. */
    const bool is_usable = request->theme && request->theme != &themes[THEME_BASIC];
    const Theme *theme = is_usable ? request->theme : &themes[THEME_DARK];
    const Style *inks = theme->colours ? theme->inks : themes[THEME_LIGHT].inks;

    return (Paint){
        .theme = theme,
        .skin = skin,
        .paper = inks[INK_TEXT].background,
        .text = inks[INK_TEXT].foreground,
        .strong = inks[INK_STRONG].foreground,
        .faint = inks[INK_FAINT].foreground,
        .track = inks[INK_TRACK].background,
        .elapsed = theme->colours ? inks[INK_ELAPSED].background : inks[INK_TEXT].foreground,
    };
}

static int grey_of(Look look)
{
    const int grey = greys[look.role] ? greys[look.role] : PALETTE_BLACK;

    if (look.rock == 0 || look.role > ROLE_FORECAST)
        return grey;
    return palette_mix(grey, greys[ROLE_WALL], 50 * look.rock / SOLID_ROCK);
}

int paint_ground(const Paint *paint, Look look, int side)
{
    if (!paint->theme->colours)
        return grey_of(look);
    if (side < LEAST_MARKED_SIDE)
        return theme_colour(paint->theme, paint->skin, look);
    return theme_style(paint->theme, paint->skin, look).background;
}

/* One cell, while it is being drawn. */
typedef struct {
    Surface *surface;
    Box cell;
    int ink, quiet_ink;
    bool is_bold;
} Brush;

static Brush brush_for(const Paint *paint, Surface *surface, Look look, Box cell)
{
    const int ground = paint_ground(paint, look, cell.width);
    const Style style = theme_style(paint->theme, paint->skin, look);
    const int ink = paint->theme->colours ? style.foreground : palette_ink_on(ground);
    const bool is_behind = look.role == ROLE_HAZARD || look.role == ROLE_TRAIL;

    return (Brush){surface, cell, ink, is_behind ? palette_mix(ground, ink, QUIET_PERCENT) : ink,
                   look.letter || style.attributes & BOLD};
}

static Drawing drawing_of(Role role)
{
    if (role == ROLE_HAZARD || role == ROLE_HAZARD_FRONT)
        return (Drawing){NULL, 0};
    return (Drawing){role == ROLE_EXIT ? way_out : drawings[role], 0};
}

static void trace(const Brush *brush, Drawing drawing, Box square, int ink)
{
    if (drawing.path && *drawing.path)
        brush->surface->trace(brush->surface, drawing, square, ink);
}

/* Returns false if it would be too small to read. */
static bool write_centred(const Brush *brush, const char *text, int percent)
{
    const Box cell = brush->cell;
    const int fitting = cell.width * 86 / (COLUMN_PERCENT * (int)strlen(text));
    const Pen pen = {min_int(max_int(cell.width * percent / 100, 8), fitting), brush->ink,
                     brush->is_bold, ALIGN_CENTRE};

    if (pen.size < LEAST_TEXT_SIZE)
        return false;
    brush->surface->write(brush->surface, cell.x + cell.width / 2, cell.y + cell.height / 2, pen,
                          text);
    return true;
}

static void write_in_corner(const Brush *brush, int minute)
{
    const Box cell = brush->cell;
    const Pen pen = {cell.width / 4, brush->ink, false, ALIGN_RIGHT};
    char digits[12];

    if (minute == NO_MINUTE || cell.width < LEAST_SIDE_WITH_CORNERS ||
        snprintf(digits, sizeof digits, "%d", minute) > 3)
        return;
    brush->surface->write(brush->surface, cell.x + cell.width * 95 / 100,
                          cell.y + cell.height * 85 / 100, pen, digits);
}

/* A letter or a number takes the middle, and pushes the rest to the edges. */
static bool paint_writing(const Brush *brush, Look look, Drawing drawing)
{
    const Box cell = brush->cell;
    const int corner = cell.width * 2 / 5;
    char text[12] = {look.letter};

    if (!look.letter && look.minute != NO_MINUTE)
        snprintf(text, sizeof text, "%d", look.minute);
    if (!*text || !write_centred(brush, text, look.letter ? 58 : 42))
        return false;
    if (look.arrow != NO_ARROW)
        trace(brush, (Drawing){edge_arrow, turns_to[look.arrow]}, cell, brush->ink);
    if (!look.letter && look.role < ROLE_HAZARD_ROUTE && cell.width >= LEAST_SIDE_WITH_CORNERS)
        trace(brush, drawing, (Box){cell.x, cell.y, corner, corner}, brush->quiet_ink);
    write_in_corner(brush, look.letter && look.minute > 0 ? look.minute : look.other_minute);
    return true;
}

void paint_marks(const Paint *paint, Surface *surface, Look look, Box cell)
{
    const Brush brush = brush_for(paint, surface, look, cell);
    Drawing drawing = drawing_of(look.role);

    if (look.role == ROLE_EXIT)
        drawing.turns = turns_to[look.arrow];
    if (look.letter == '*') {
        trace(&brush, (Drawing){asterisk, 0}, cell, brush.ink);
        return;
    }
    if (paint_writing(&brush, look, drawing))
        return;
    const bool has_arrow = look.arrow != NO_ARROW && look.role != ROLE_EXIT;
    const bool is_try = look.role == ROLE_ACCEPTED || look.role == ROLE_REFUSED;
    if (has_arrow)
        trace(&brush, (Drawing){is_try ? edge_arrow : arrow, turns_to[look.arrow]}, cell,
              brush.ink);
    if (!drawing.path)
        write_centred(&brush, label_of(look, paint->skin, 2, true).bytes, 58);
    else if (!has_arrow || is_try)
        trace(&brush, drawing, cell, brush.quiet_ink);
}
