#include "view/tile.h"

#include <stdio.h>

#include "base/utf8.h"
#include "scene/digits.h"
#include "scene/face.h"
#include "scene/label.h"
#include "scene/palette.h"

enum { LEAST_SIDE_WITH_DIGITS = 7, LEAST_SIDE_WITH_TAG = 9, TINT_PERCENT = 30 };

static Label number_text(int number, const char *infinity)
{
    Label label = {""};

    if (number == NEVER)
        snprintf(label.bytes, sizeof label.bytes, "%s", infinity);
    else if (number != NO_MINUTE)
        snprintf(label.bytes, sizeof label.bytes, "%d", number);
    return label;
}

static Label plain_number(const Canvas *canvas, int number)
{
    return number_text(number, canvas->ascii ? "inf" : "∞");
}

static Rect middle_line(Rect dots)
{
    Rect rect = glyphs_within(dots);

    cut_top(&rect, rect.rows / 2);
    return cut_top(&rect, 1);
}

void draw_tag(Canvas *canvas, Rect rect, Style style, Tag tag)
{
    Rect line = cut_top(&rect, 1);

    if (utf8_width(tag.text) > line.columns)
        return;
    if (tag.is_next) {
        canvas_clear(canvas, line, INK_NEXT);
        canvas_put_centred(canvas, line, canvas_ink(canvas, INK_NEXT), tag.text);
    } else {
        cut_left(&line, utf8_width(tag.text) < line.columns);
        canvas_put(canvas, &line, without(style, BOLD | UNDERLINE), tag.text);
    }
}

static void draw_aside(Canvas *canvas, Rect rect, int minute, Style style)
{
    const Label text = plain_number(canvas, minute);

    if (rect.rows < 2 || utf8_width(text.bytes) >= rect.columns)
        return;
    rect = cut_right(&rect, utf8_width(text.bytes));
    canvas_put(canvas, &rect, style, text.bytes);
}

static void draw_digits(Canvas *canvas, Rect place, const Digits *digits, int colour)
{
    for (int row = 0; row < digits->height; row++)
        for (int column = 0; column < digits->width; column++)
            if (digits_has_dot(digits, row, column))
                canvas_dot(canvas, place.top + row, place.left + column, colour);
}

static bool is_pointer(const Face *face)
{
    return face->arrow <= RIGHT && face->side >= SPRITE_SIDE;
}

/* A large tile is its own arrow: it narrows to a point on that side. */
static bool is_cut_off(const Face *face, int row, int column)
{
    const int last = face->side - 1;
    const int along = face->arrow <= DOWN ? column : row;
    const int across = face->arrow <= DOWN ? row : column;
    const int depth = face->arrow == UP || face->arrow == LEFT ? across : last - across;

    return is_pointer(face) && depth + min_int(along, last - along) < last / 2 - 1;
}

static void draw_arrow(Canvas *canvas, Rect dots, const Face *face)
{
    Rect line = middle_line(dots);
    const int middle = face->side / 2;

    if (is_pointer(face)) {
        const int tip = face->arrow == UP || face->arrow == LEFT ? -1 : face->side;
        const bool is_upright = face->arrow <= DOWN;
        canvas_dot(canvas, dots.top + (is_upright ? tip : middle),
                   dots.left + (is_upright ? middle : tip), face->ground);
        return;
    }
    line = face->arrow == RIGHT ? cut_right(&line, 1) : line;
    canvas_put(canvas, &line, (Style){(short)face->ink, (short)face->ground, BOLD},
               label_arrow(face->arrow, false));
}

/* Corners in the gaps round the tile, where they show whatever its colour. */
static void draw_outer_corners(Canvas *canvas, Rect dots, int colour)
{
    const int length = dots.rows / 4 + 1 + (dots.rows >= LEAST_SIDE_WITH_TAG);

    for (int corner = 0; corner < 4; corner++) {
        const bool is_low = corner / 2;
        const bool is_right = corner % 2;
        const int top = dots.top - 1 + is_low * (dots.rows + 2 - length);
        const int left = dots.left - 1 + is_right * (dots.columns + 2 - length);
        canvas_dots(canvas, (Rect){top + is_low * (length - 1), left, 1, length}, colour);
        canvas_dots(canvas, (Rect){top, left + is_right * (length - 1), length, 1}, colour);
    }
}

/* The dots that a number may fill, with a margin that grows with the tile. */
static int room_for_number(const Face *face)
{
    if (face->sprite != SPRITE_NONE)
        return LEAST_SPRITE_SIDE * (face->side / SPRITE_SIDE);
    const int margin = max_int(face->side / 5, face->border ? 2 : 1);
    return face->side - 2 * (margin + is_pointer(face));
}

static void draw_number(Canvas *canvas, Rect dots, const Face *face, bool may_be_large)
{
    const Label text = number_text(face->number, DIGITS_INFINITY);
    const int room = may_be_large ? room_for_number(face) : 0;
    const int sides = face->arrow != NO_ARROW || face->border ? 4 : 2;
    const Digits digits = digits_fitting(text.bytes, room, face->side - sides);
    Rect place = centred(dots, digits.height, digits.width);
    const bool has_plate = face->sprite != SPRITE_NONE;
    const Style style = {(short)(has_plate ? palette_ink_on(face->ink) : face->ink),
                         (short)(has_plate ? face->ink : face->ground), BOLD};

    if (!digits.font) {
        canvas_put_centred(canvas, middle_line(dots), style,
                           plain_number(canvas, face->number).bytes);
        return;
    }
    if (has_plate) {
        place.top = dots.top + dots.rows - 1 - place.rows;
        place.left = dots.left + dots.columns - 1 - place.columns;
        canvas_dots(canvas,
                    (Rect){place.top - 1, place.left - 1, place.rows + 2, place.columns + 2},
                    style.background);
    }
    draw_digits(canvas, place, &digits, style.foreground);
}

/* What tells the role without colour. Where there are shades, floor and wall need nothing. */
static Label role_symbol(const Canvas *canvas, const Skin *skin, Look look)
{
    const Face face = face_of(canvas->theme, skin, look_of_role(look.role), SPRITE_SIDE);
    const char *mark = look.role == ROLE_POPPED ? "□" : "";
    const char *symbol = canvas->ascii ? "" : face.border ? mark : sprites[face.sprite].symbol;
    Label label = label_of(look_of_role(look.role), skin, 1, canvas->ascii);

    if (*symbol || (look.role <= ROLE_WALL && canvas->theme->colours == PALETTE_SIZE))
        snprintf(label.bytes, sizeof label.bytes, "%s", symbol);
    if (look.role == ROLE_WALL && art_of(skin)->wall.ground == GROUND_NOTHING)
        *label.bytes = '\0';
    return label;
}

/* A number that does not fit is left out: its last digits alone would mislead. */
static Label middle_symbol(const Canvas *canvas, const Skin *skin, Look look, int columns)
{
    const int number = look_number(look);
    Label label = plain_number(canvas, number);
    const bool has_number = *label.bytes && utf8_width(label.bytes) <= columns;
    const bool is_mark = look.role >= ROLE_POPPED;

    if (look.letter && !(has_number && number > 0 && look.role == ROLE_GOAL))
        return (Label){{look.letter}};
    if (has_number && look.role != ROLE_REFUSED)
        return label;
    if (look.landmark == TILE_WALL)
        return (Label){{*sprites[SPRITE_RUBBLE].symbol}};
    if (look.arrow == NO_ARROW || is_mark || (look.role == ROLE_EXIT && canvas->ascii))
        return role_symbol(canvas, skin, look);
    snprintf(label.bytes, sizeof label.bytes, "%s", label_arrow(look.arrow, canvas->ascii));
    return label;
}

static void draw_face(Canvas *canvas, Rect dots, const Skin *skin, Look look, Tag tag)
{
    Look inside = look;
    /* The corners outside the tile are enough. */
    inside.is_pointed = false;
    Face face = face_of(canvas->theme, skin, inside, dots.rows);
    const bool is_crowded = *tag.text && face.side < LEAST_SIDE_WITH_TAG;

    /* A tag would cut off the top of a small sprite. */
    if (is_crowded && look.landmark != TILE_OPEN)
        tag = NO_TAG;
    else if (is_crowded && look.arrow == NO_ARROW)
        face.sprite = SPRITE_NONE;
    /* A font draws an arrow or a tick better than so few dots can. */
    const bool is_written = face.side < LEAST_SIDE_WITH_DIGITS && look.landmark == TILE_OPEN &&
                            face.number == NO_MINUTE && !face.border &&
                            (look.arrow != NO_ARROW || look.role >= ROLE_MARKED);
    face.sprite = is_written ? SPRITE_NONE : face.sprite;
    face.is_round &= !tag.is_next && !is_pointer(&face);
    for (int row = 0; row < face.side; row++)
        for (int column = 0; column < face.side; column++)
            canvas_dot(canvas, dots.top + row, dots.left + column,
                       is_cut_off(&face, row, column) ? NO_COLOUR : face_dot(&face, row, column));
    if (look.is_pointed)
        draw_outer_corners(canvas, dots, canvas_ink(canvas, INK_CURSOR).background);
    if (face.number != NO_MINUTE)
        draw_number(canvas, dots, &face, face.side >= LEAST_SIDE_WITH_DIGITS && !is_crowded);
    if (is_written)
        canvas_put_centred(canvas, middle_line(dots),
                           (Style){(short)face.ink, (short)face.ground, BOLD},
                           middle_symbol(canvas, skin, look, 1).bytes);
    if (face.arrow != NO_ARROW)
        draw_arrow(canvas, dots, &face);
    draw_tag(canvas, glyphs_within(dots), (Style){(short)face.ink, (short)face.ground, 0}, tag);
    if (face.aside != NO_MINUTE)
        draw_aside(canvas, glyphs_within(dots), face.aside, face.aside_style);
}

static Style style_of(const Canvas *canvas, const Skin *skin, Look look)
{
    const bool is_behind = look.role == ROLE_HAZARD || look.role == ROLE_TRAIL;
    const bool is_bare =
        look.landmark == TILE_OPEN && look.arrow == NO_ARROW && look_number(look) == NO_MINUTE;
    Style style = theme_style(canvas->theme, skin, look);

    if (canvas->theme->colours < PALETTE_SIZE) {
        style.attributes |= look.is_scanned ? UNDERLINE : 0;
        return style;
    }
    /* A symbol that says nothing new is toned down, or it would drown the frontiers. */
    if (is_behind && is_bare)
        style.foreground = (short)palette_mix(style.foreground, style.background, 50);
    if (look.role == ROLE_OPEN)
        style.foreground = canvas_ink(canvas, INK_TEXT).foreground;
    if (look.is_scanned) {
        style.background = (short)palette_mix(
            style.background, canvas->theme->roles[ROLE_POPPED].background, TINT_PERCENT);
        style.attributes |= UNDERLINE;
    }
    return style;
}

static void draw_shared_half(Canvas *canvas, Rect rect, const Skin *skin)
{
    const Look hazard = look_of_role(ROLE_HAZARD_FRONT);
    const Style style = theme_style(canvas->theme, skin, hazard);

    rect = cut_left(&rect, max_int(rect.columns / 4, rect.columns > 1));
    canvas_fill(canvas, rect, ' ', style);
    canvas_put_centred(canvas, centred(rect, 1, rect.columns), style,
                       role_symbol(canvas, skin, hazard).bytes);
}

static void draw_brackets(Canvas *canvas, Rect rect, uint32_t left, uint32_t right)
{
    const Style style = canvas_ink(canvas, INK_CURSOR);

    if (rect.columns < 3) {
        canvas_restyle(canvas, rect, style);
        return;
    }
    canvas_fill(canvas, cut_left(&rect, 1), left, style);
    canvas_fill(canvas, cut_right(&rect, 1), right, style);
}

static void draw_small(Canvas *canvas, Rect dots, const Skin *skin, Look look, Tag tag)
{
    const Rect line = middle_line(dots);
    const bool shows_tag = *tag.text && !look.letter && look_number(look) == NO_MINUTE &&
                           look.arrow == NO_ARROW && line.columns > 2 &&
                           utf8_width(tag.text) <= line.columns;

    const Style style = style_of(canvas, skin, look);
    Rect middle = line;

    if (canvas_has_halves(canvas))
        canvas_dots(canvas, dots, style.background);
    canvas_fill(canvas, glyphs_within(dots), ' ', without(style, UNDERLINE));
    if (look.is_shared && !shows_tag) {
        draw_shared_half(canvas, glyphs_within(dots), skin);
        cut_left(&middle, line.columns == 2);
    }
    canvas_put_centred(canvas, middle, style,
                       shows_tag ? tag.text
                                 : middle_symbol(canvas, skin, look, middle.columns).bytes);
    if (look.is_pointed)
        draw_brackets(canvas, line, canvas->theme->colours ? ' ' : '>',
                      canvas->theme->colours ? ' ' : '<');
}

/* With few colours or none, a tile may have the paper's, and then only a line shows its size. */
static bool is_see_through(const Canvas *canvas, Style style)
{
    return style.background == canvas_ink(canvas, INK_TEXT).background &&
           !(style.attributes & REVERSE);
}

/* The role's symbol is in a corner if the middle is taken. With no colours it fills what is solid.
 */
static void draw_lettered(Canvas *canvas, Rect dots, const Skin *skin, Look look, Tag tag)
{
    Rect rect = glyphs_within(dots);
    const Style style = style_of(canvas, skin, look);
    const Label role = role_symbol(canvas, skin, look);
    const Label middle = middle_symbol(canvas, skin, look, rect.columns);
    const bool is_bare = strcmp(role.bytes, middle.bytes) == 0;
    const bool is_solid = canvas->theme->colours == 0 && is_bare && *role.bytes &&
                          (look.role == ROLE_WALL || look.role == ROLE_HAZARD_FRONT);
    const Look plain = look_of_role(look.role == ROLE_HAZARD ? ROLE_TRAIL : ROLE_HAZARD);
    const char *symbol = role.bytes;
    Rect corner = {rect.top + rect.rows - 1, rect.left + rect.columns - 2, 1, 1};

    canvas_fill(canvas, rect, is_solid ? utf8_next(&symbol, symbol + UTF8_MAX) : ' ',
                without(style, UNDERLINE));
    if (is_see_through(canvas, style) && !is_solid && *role.bytes && rect.rows > 2)
        canvas_outline(canvas, rect,
                       look.role == ROLE_OPEN ? canvas_ink(canvas, INK_FAINT)
                                              : without(style, UNDERLINE));
    if (!is_bare && look.role != ROLE_OPEN)
        canvas_put(canvas, &corner, without(style, UNDERLINE), role.bytes);
    if (look.is_shared)
        draw_shared_half(canvas, rect, skin);
    if (!canvas_put_large(canvas, with_margins(rect), without(style, UNDERLINE), middle.bytes))
        canvas_put_centred(canvas, middle_line(dots), style, middle.bytes);
    if (look.arrow != NO_ARROW && look_number(look) != NO_MINUTE) {
        Rect line = middle_line(dots);
        canvas_put(canvas, &line, style, label_arrow(look.arrow, canvas->ascii));
    }
    draw_tag(canvas, rect, style, tag);
    if (look.other_minute != NO_MINUTE)
        draw_aside(canvas, rect, look.other_minute, theme_style(canvas->theme, skin, plain));
    if (look.is_pointed)
        draw_brackets(canvas, middle_line(dots), '>', '<');
}

void draw_tile(Canvas *canvas, Rect dots, const Skin *skin, Look look, Tag tag)
{
    if (dots.rows < LEAST_SPRITE_SIDE)
        draw_small(canvas, dots, skin, look, tag);
    else if (canvas_has_sprites(canvas))
        draw_face(canvas, dots, skin, look, tag);
    else
        draw_lettered(canvas, dots, skin, look, tag);
}

static void draw_outline(Canvas *canvas, Rect dots, int colour)
{
    canvas_dots(canvas, cut_top(&dots, 1), colour);
    canvas_dots(canvas, cut_bottom(&dots, 1), colour);
    canvas_dots(canvas, cut_left(&dots, 1), colour);
    canvas_dots(canvas, cut_right(&dots, 1), colour);
}

void draw_tile_cursor(Canvas *canvas, Rect dots)
{
    const Style style = canvas_ink(canvas, INK_CURSOR);

    if (dots.rows < LEAST_SPRITE_SIDE || !canvas_has_sprites(canvas)) {
        draw_brackets(canvas, glyphs_within(dots), '[', ']');
        return;
    }
    draw_outline(canvas, dots, style.background);
    /* It is doubled in the gaps, so that it shows on any tile. Above, there may be a ruler. */
    draw_outer_corners(canvas, dots, style.background);
    canvas_dots(canvas, (Rect){dots.top, dots.left - 1, dots.rows, 1}, style.background);
    canvas_dots(canvas, (Rect){dots.top, dots.left + dots.columns, dots.rows, 1}, style.background);
    canvas_dots(canvas, (Rect){dots.top + dots.rows, dots.left, 1, dots.columns}, style.background);
}
