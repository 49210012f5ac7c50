#include "view/grid.h"

#include "base/utf8.h"
#include "scene/label.h"
#include "scene/palette.h"

static void put_centred(Canvas *canvas, Rect line, Style style, const char *string)
{
    cut_left(&line, (line.columns - utf8_width(string)) / 2);
    canvas_put(canvas, &line, style, string);
}

/* The other side's minute goes under the cell's own, behind that side's mark. */
static void draw_other_minute(Canvas *canvas, Rect line, const Skin *skin, Look look, Style style)
{
    const bool is_hazards = look.role == ROLE_HAZARD || look.role == ROLE_HAZARD_FRONT;
    Text text = text_new(LANGUAGE_ENGLISH);

    text_add(&text, "%c%d", label_texture(is_hazards ? ROLE_TRAIL : ROLE_HAZARD, skin),
             look.other_minute);
    if ((int)text.length <= line.columns)
        put_centred(canvas, line, without(style, BOLD), text.bytes);
}

static Style style_of(const Canvas *canvas, Rect rect, const Skin *skin, Look look)
{
    const bool is_behind = look.role == ROLE_HAZARD || look.role == ROLE_TRAIL;
    const bool is_bare = !look.letter && look.arrow == NO_ARROW && look.minute == NO_MINUTE &&
                         look.other_minute == NO_MINUTE;
    Style style = theme_style(canvas->theme, skin, look);

    if (canvas->theme->colours < PALETTE_SIZE)
        return style;
    /* A glyph that says nothing new is toned down, or it would drown the frontiers. */
    if (is_behind && is_bare)
        style.foreground = (short)palette_mix(style.foreground, style.background, 50);
    if (look.role == ROLE_OPEN && look.minute != NO_MINUTE)
        style.foreground = canvas_ink(canvas, INK_TEXT).foreground;
    /* Large walls are a chessboard too, so that their cells can be counted. */
    if (look.role == ROLE_WALL && look.age % 2 && rect.rows > 1)
        style.background = (short)palette_mix(style.background, PALETTE_BLACK, 8);
    return style;
}

static void draw_plain_look(Canvas *canvas, Rect rect, const Skin *skin, Look look)
{
    const Style style = style_of(canvas, rect, skin, look);
    /* With no colour, only texture makes a wall look solid. */
    const bool is_textured = look.role == ROLE_WALL && canvas->theme->colours == 0;

    canvas_fill(canvas, rect, is_textured ? (uint32_t)label_texture(look.role, skin) : ' ',
                without(style, UNDERLINE));
    cut_top(&rect, (rect.rows - 1) / 2);
    put_centred(canvas, cut_top(&rect, 1), style,
                label_of(look, skin, rect.columns, canvas->ascii).bytes);
    if (rect.rows > 0 && look.other_minute != NO_MINUTE)
        draw_other_minute(canvas, rect, skin, look, style);
}

Rect side_of_cell(Rect rect, Look look, Side side)
{
    if (!look.is_shared)
        return rect;
    const Rect left = cut_left(&rect, rect.columns / 2);
    return side == HAZARD ? left : rect;
}

void draw_look(Canvas *canvas, Rect rect, const Skin *skin, Look look)
{
    if (look.is_shared) {
        Look hazard = look_of_role(ROLE_HAZARD_FRONT);
        hazard.minute = look.other_minute;
        look.other_minute = NO_MINUTE;
        draw_plain_look(canvas, side_of_cell(rect, look, HAZARD), skin, hazard);
    }
    draw_plain_look(canvas, side_of_cell(rect, look, RUNNER), skin, look);
}

static void draw_cells(Canvas *canvas, const Viewport *viewport, const Scene *scene)
{
    const Window *window = &viewport->window;

    for (int row = 0; row < window->rows; row++)
        for (int column = 0; column < window->columns; column++) {
            const Cell cell = map_cell(scene->map, window->top + row, window->left + column);
            draw_look(canvas, viewport_rect_of(viewport, cell), scene->skin,
                      scene_look(scene, cell));
        }
}

void draw_two_dots(Canvas *canvas, Rect glyph, const Skin *skin, Look upper, const Look *lower)
{
    const short above = (short)theme_colour(canvas->theme, skin, upper);
    const short below = (short)(lower ? theme_colour(canvas->theme, skin, *lower)
                                      : canvas_ink(canvas, INK_TEXT).background);

    canvas_fill(canvas, glyph, above == below ? ' ' : U'▀', (Style){above, below, 0});
}

static void draw_one_dot(Canvas *canvas, Rect glyph, const Skin *skin, Look dot)
{
    if (dot.role == ROLE_OPEN && dot.rock >= SOLID_ROCK / 2)
        dot.role = ROLE_WALL;
    dot.minute = NO_MINUTE;
    draw_look(canvas, glyph, skin, dot);
}

static void draw_dots(Canvas *canvas, const Viewport *viewport, const Scene *scene)
{
    const Window *window = &viewport->window;
    const Skin *skin = scene->skin;
    const int stride = viewport->has_halves ? 2 : 1;

    overview(scene, *window, canvas->dots);
    for (int row = 0; row < window->rows; row += stride)
        for (int column = 0; column < window->columns; column++) {
            const Rect glyph = {viewport->cells.top + row / stride, viewport->cells.left + column,
                                1, 1};
            Look *dot = &canvas->dots[row * window->columns + column];
            if (viewport->has_halves)
                draw_two_dots(canvas, glyph, skin, *dot,
                              row + 1 < window->rows ? dot + window->columns : NULL);
            else
                draw_one_dot(canvas, glyph, skin, *dot);
        }
}

/* The least of 1, 2, 5, 10, 20... that is at least that. */
static int round_step(int least)
{
    for (int power = 1;; power *= 10) {
        if (least <= 5 * power)
            return least <= power ? power : least <= 2 * power ? 2 * power : 5 * power;
    }
}

static void draw_row_ruler(Canvas *canvas, const Viewport *viewport)
{
    const Window *window = &viewport->window;
    const int first = window->top * window->block_rows;
    const int end = min_int(first + window->rows * window->block_rows, viewport->map->rows);
    const int step = viewport->zoom < 0 ? round_step(-5 * viewport->zoom) : 1;

    for (int row = divide_up(first, step) * step; row < end; row += step) {
        const Rect cell = viewport_rect_of(
            viewport, map_cell(viewport->map, row, window->left * window->block_columns));
        Rect line = {cell.top + (cell.rows - 1) / 2, viewport->row_ruler.left,
                     min_int(cell.rows, 1), max_int(viewport->row_ruler.columns - 1, 0)};
        Text number = text_new(LANGUAGE_ENGLISH);
        text_add(&number, "%d", row);
        canvas_write_right(canvas, &line, INK_FAINT, number.bytes);
    }
}

static void draw_column_ruler(Canvas *canvas, const Viewport *viewport)
{
    const Window *window = &viewport->window;
    const Rect ruler = viewport->column_ruler;
    const int first = window->left * window->block_columns;
    const int end =
        min_int(first + window->columns * window->block_columns, viewport->map->columns);
    Text number = text_new(LANGUAGE_ENGLISH);

    text_add(&number, "%d", max_int(end - 1, 0));
    const int step = round_step(
        divide_up(((int)number.length + 1) * window->block_columns, viewport->dot_columns));
    for (int column = divide_up(first, step) * step; column < end; column += step) {
        const Rect cell = viewport_rect_of(
            viewport, map_cell(viewport->map, window->top * window->block_rows, column));
        Rect line = ruler;
        text_clear(&number);
        text_add(&number, "%d", column);
        cut_left(&line, cell.left - ruler.left + max_int(cell.columns - (int)number.length, 0) / 2);
        if (cell.rows > 0 && (int)number.length <= line.columns)
            canvas_write(canvas, &line, INK_FAINT, number.bytes);
    }
}

/* The part of `length` glyphs that stands for `count` things from `first`, of `all`. */
static void share_of(int length, int first, int count, int all, int *offset, int *size)
{
    *size = clamp((int)((long long)length * count / all), 1, length);
    *offset = count < all ? (int)((long long)(length - *size) * first / (all - count)) : 0;
}

static Rect part_in_sight(Rect whole, const Viewport *viewport)
{
    const Window *window = &viewport->window;
    Rect part;

    share_of(whole.rows, window->top, window->rows, viewport->all_rows, &part.top, &part.rows);
    share_of(whole.columns, window->left, window->columns, viewport->all_columns, &part.left,
             &part.columns);
    part.top += whole.top;
    part.left += whole.left;
    return part;
}

static void draw_scroll_bar(Canvas *canvas, const Viewport *viewport, Rect bar)
{
    if (bar.rows == 0 || bar.columns == 0)
        return;
    canvas_clear(canvas, bar, INK_TRACK);
    canvas_clear(canvas, part_in_sight(bar, viewport), INK_SELECTED);
}

void draw_grid(Canvas *canvas, const Viewport *viewport, const Scene *scene)
{
    if (viewport->zoom >= 0)
        draw_cells(canvas, viewport, scene);
    else
        draw_dots(canvas, viewport, scene);
    draw_row_ruler(canvas, viewport);
    draw_column_ruler(canvas, viewport);
    if (viewport->window.rows < viewport->all_rows)
        draw_scroll_bar(canvas, viewport, viewport->row_bar);
    if (viewport->window.columns < viewport->all_columns)
        draw_scroll_bar(canvas, viewport, viewport->column_bar);
}

void draw_cursor(Canvas *canvas, const Viewport *viewport, Cell cell)
{
    const Style style = canvas_ink(canvas, INK_CURSOR);
    Rect rect = viewport_rect_of(viewport, cell);

    if (viewport->zoom > 1) {
        const Rect left = cut_left(&rect, 1);
        const Rect right = cut_right(&rect, 1);
        canvas_fill(canvas, left, ' ', style);
        canvas_fill(canvas, right, ' ', style);
        canvas_fill(canvas, centred(left, 1, 1), '[', style);
        canvas_fill(canvas, centred(right, 1, 1), ']', style);
    } else if (viewport->zoom >= 0) {
        canvas_restyle(canvas, rect, style);
    } else {
        canvas_fill(canvas, rect, '+', style);
    }
}

void draw_locator(Canvas *canvas, Rect area, const Viewport *shown, const Scene *scene)
{
    const Viewport whole = viewport_bare(scene->map, area, canvas_has_halves(canvas));
    const Style style = canvas_ink(canvas, INK_KNOB);

    if (whole.cells.rows == 0 || whole.cells.columns == 0)
        return;
    draw_dots(canvas, &whole, scene);
    Rect frame = part_in_sight(whole.cells, shown);
    if (frame.columns == 1) {
        canvas_fill(canvas, frame, '+', style);
        return;
    }
    canvas_fill(canvas, cut_left(&frame, 1), '[', style);
    canvas_fill(canvas, cut_right(&frame, 1), ']', style);
}
