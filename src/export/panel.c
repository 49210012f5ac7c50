#include "export/panel.h"

#include <stdio.h>
#include <stdlib.h>

#include "scene/palette.h"

enum { LEAST_SIDE = 2, MOST_SIDE = 88, RULER_SIZE = 13, RULER_GAP = 7, PIN_SIDE = 18 };

Scale scale_fitting(const Map *map, int width, int height)
{
    const Window window = window_fitting(map, height / LEAST_SIDE, width / LEAST_SIDE);
    const int side = min_int(min_int(width / window.columns, height / window.rows), MOST_SIDE);

    return (Scale){window, side, side * window.columns, side * window.rows};
}

static int label_width(int count)
{
    return snprintf(NULL, 0, "%d", count - 1) * RULER_SIZE * COLUMN_PERCENT / 100 + RULER_GAP;
}

int ruler_width(const Map *map)
{
    return label_width(map->rows);
}

bool panel_init(Panel *panel, Scale scale)
{
    *panel =
        (Panel){scale, .colours = calloc((size_t)scale.window.rows, (size_t)scale.window.columns)};
    return panel->colours && look_grid_init(&panel->looks, scale.window);
}

void panel_free(Panel *panel)
{
    look_grid_free(&panel->looks);
    free(panel->colours);
    panel->colours = NULL;
}

/* From the grid's edge to the middle of that row or column of cells. */
static int offset_of(Scale scale, int index)
{
    return index / scale.window.block_rows * scale.side + scale.side / 2;
}

/* The least of 1, 2, 5, 10... cells that keeps labels that far apart. */
static long long ruler_step(Scale scale, int pixels)
{
    static const int multiples[] = {1, 2, 5};

    for (long long power = 1;; power *= 10)
        for (int i = 0; i < COUNT(multiples); i++)
            if (power * multiples[i] / scale.window.block_rows * scale.side >= pixels)
                return power * multiples[i];
}

static void draw_rulers(Scale scale, const Paint *paint, Surface *surface, const Map *map, Box grid)
{
    const int room = scale.side < LEAST_MARKED_SIDE ? 2 : 1;
    const long long across = ruler_step(scale, room * label_width(map->columns));
    const long long down = ruler_step(scale, room * (RULER_SIZE + RULER_GAP));
    char digits[24];

    for (long long column = 0; column < map->columns; column += across) {
        snprintf(digits, sizeof digits, "%lld", column);
        surface->write(surface, grid.x + offset_of(scale, (int)column), grid.y - RULER_HEIGHT / 2,
                       (Pen){RULER_SIZE, paint->faint, false, ALIGN_CENTRE}, digits);
    }
    for (long long row = 0; row < map->rows; row += down) {
        snprintf(digits, sizeof digits, "%lld", row);
        surface->write(surface, grid.x - RULER_GAP, grid.y + offset_of(scale, (int)row),
                       (Pen){RULER_SIZE, paint->faint, false, ALIGN_RIGHT}, digits);
    }
}

static int line_colour(const Paint *paint)
{
    return palette_mix(paint->paper, paint->faint, 40);
}

static void draw_frame(const Paint *paint, Surface *surface, Box box)
{
    surface->fill(surface, (Box){box.x - 1, box.y - 1, box.width + 2, box.height + 2},
                  line_colour(paint));
}

static void draw_lone_cell(const Paint *paint, Surface *surface, Look look, Box box)
{
    draw_frame(paint, surface, box);
    surface->fill(surface, box, paint_ground(paint, look, box.width));
    paint_marks(paint, surface, look, box);
}

void panel_draw_swatch(const Panel *panel, const Paint *paint, Surface *surface, Look look, Box box)
{
    if (panel->scale.side >= LEAST_MARKED_SIDE || look.role == ROLE_GOAL) {
        draw_lone_cell(paint, surface, look, box);
        return;
    }
    /* Most dots of a large map lie far behind their frontier. */
    look.age = RAMP_LENGTH;
    draw_frame(paint, surface, box);
    surface->fill(surface, box, paint_ground(paint, look, panel->scale.side));
}

/* Cells are there to be counted, so lines part them. */
static void draw_lines(Scale scale, const Paint *paint, Surface *surface, Box grid)
{
    const int colour = paint->theme->colours ? paint->paper : line_colour(paint);

    for (int x = scale.side; x < grid.width; x += scale.side)
        surface->fill(surface, (Box){grid.x + x, grid.y, 1, grid.height}, colour);
    for (int y = scale.side; y < grid.height; y += scale.side)
        surface->fill(surface, (Box){grid.x, grid.y + y, grid.width, 1}, colour);
}

static void draw_marks(const Panel *panel, const Paint *paint, Surface *surface, Box grid)
{
    const int side = panel->scale.side;

    for (int row = 0; row < panel->scale.window.rows; row++)
        for (int column = 0; column < panel->scale.window.columns; column++)
            paint_marks(paint, surface, look_grid_at(&panel->looks, row, column),
                        (Box){grid.x + column * side, grid.y + row * side, side, side});
}

/* Among dots, the start and the den would be lost. */
static void draw_pin(Scale scale, const Paint *paint, Surface *surface, const Scene *scene,
                     Box grid, Tile tile)
{
    const Cell cell = tile == TILE_GOAL ? scene->map->goal : scene->map->runner;
    Look look = look_of_role(tile == TILE_GOAL ? ROLE_GOAL : ROLE_RUNNER_FRONT);

    if (cell == NO_CELL)
        return;
    look.letter = scene->format->symbols[tile];
    draw_lone_cell(paint, surface, look,
                   (Box){grid.x + offset_of(scale, map_column(scene->map, cell)) - PIN_SIDE / 2,
                         grid.y + offset_of(scale, map_row(scene->map, cell)) - PIN_SIDE / 2,
                         PIN_SIDE, PIN_SIDE});
}

void panel_draw(Panel *panel, const Paint *paint, Surface *surface, const Scene *scene, int x,
                int y)
{
    const Scale scale = panel->scale;
    const Window window = scale.window;
    const Box grid = {x, y, scale.width, scale.height};

    look_grid_fill(&panel->looks, scene);
    for (int i = 0; i < window.rows * window.columns; i++)
        panel->colours[i] = (uint8_t)paint_ground(paint, panel->looks.looks[i], scale.side);
    draw_frame(paint, surface, grid);
    surface->tile(surface, (Mosaic){x, y, scale.side, window.rows, window.columns, panel->colours});
    draw_rulers(scale, paint, surface, scene->map, grid);
    if (scale.side >= LEAST_MARKED_SIDE) {
        draw_lines(scale, paint, surface, grid);
        draw_marks(panel, paint, surface, grid);
    } else if (scale.side < PIN_SIDE / 3) {
        draw_pin(scale, paint, surface, scene, grid, TILE_RUNNER);
        draw_pin(scale, paint, surface, scene, grid, TILE_GOAL);
    }
}
