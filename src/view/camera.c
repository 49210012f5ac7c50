#include "view/camera.h"

enum { CLOSEST_ZOOM = 4, LEAST_ROWS_FOR_RULERS = 4, LEAST_COLUMNS_FOR_RULERS = 16 };

static int ruler_width(const Map *map)
{
    int width = 2;

    for (int last = map->rows - 1; last >= 10; last /= 10)
        width++;
    return width;
}

static bool has_rulers(Rect area)
{
    return area.rows >= LEAST_ROWS_FOR_RULERS && area.columns >= LEAST_COLUMNS_FOR_RULERS;
}

static int zoom_of_dots(const Map *map, int rows, int columns)
{
    return -max_int(divide_up(map->rows, 2 * max_int(rows, 1)),
                    divide_up(map->columns, max_int(columns, 1)));
}

int fitting_zoom(const Map *map, Rect area)
{
    const int rows = max_int(area.rows - has_rulers(area), 1);
    const int columns = max_int(area.columns - (has_rulers(area) ? ruler_width(map) : 0), 1);

    if (map->rows <= rows && map->columns <= columns)
        return min_int(rows / map->rows, columns / (2 * map->columns));
    return zoom_of_dots(map, rows, columns);
}

static Viewport scale_for(const Map *map, int zoom, bool has_halves)
{
    const int block = max_int(-zoom, 1);
    /* Where there are no half-blocks, a glyph stands for both of its dots. */
    const int block_rows = zoom < 0 && !has_halves ? 2 * block : block;

    return (Viewport){
        .map = map,
        .zoom = zoom,
        .dot_rows = max_int(zoom, 1),
        .dot_columns = max_int(2 * zoom, 1),
        .has_halves = zoom < 0 && has_halves,
        .window = {.block_rows = block_rows, .block_columns = block},
        .all_rows = divide_up(map->rows, block_rows),
        .all_columns = divide_up(map->columns, block),
    };
}

static int glyph_rows(const Viewport *viewport, int blocks)
{
    return viewport->has_halves ? divide_up(blocks, 2) : blocks * viewport->dot_rows;
}

static int blocks_in_rows(const Viewport *viewport, int rows)
{
    return viewport->has_halves ? 2 * rows : rows / viewport->dot_rows;
}

Rect size_at_zoom(const Map *map, int zoom)
{
    const Viewport scale = scale_for(map, zoom, true);
    const int columns = scale.all_columns * scale.dot_columns + ruler_width(map);

    return (Rect){.rows = max_int(glyph_rows(&scale, scale.all_rows) + 1, LEAST_ROWS_FOR_RULERS),
                  .columns = max_int(columns, LEAST_COLUMNS_FOR_RULERS)};
}

static void place_window(Viewport *viewport, const Camera *camera, Rect room)
{
    Window *window = &viewport->window;

    window->rows = min_int(blocks_in_rows(viewport, room.rows), viewport->all_rows);
    window->columns = min_int(room.columns / viewport->dot_columns, viewport->all_columns);
    window->top = clamp(camera->row / window->block_rows - window->rows / 2, 0,
                        viewport->all_rows - window->rows);
    window->left = clamp(camera->column / window->block_columns - window->columns / 2, 0,
                         viewport->all_columns - window->columns);
}

Viewport viewport_of(const Camera *camera, const Map *map, Rect area, bool has_halves)
{
    const int fitting = fitting_zoom(map, area);
    const int closest = max_int(fitting, min_int(CLOSEST_ZOOM, area.rows / 3));
    const int zoom = camera->is_zoomed ? clamp(camera->zoom, fitting, closest) : fitting;
    const int rulers = has_rulers(area);
    const int bars = rulers && zoom > fitting;
    const int margin = rulers * ruler_width(map);
    Viewport viewport = scale_for(map, zoom, has_halves);
    const Window *window = &viewport.window;

    viewport.fitting_zoom = fitting;
    place_window(
        &viewport, camera,
        (Rect){.rows = area.rows - rulers - bars, .columns = area.columns - margin - bars});
    Rect used = centred(area, glyph_rows(&viewport, window->rows) + rulers + bars,
                        window->columns * viewport.dot_columns + margin + bars);
    const Rect left = cut_left(&used, margin);
    const Rect right = cut_right(&used, bars);
    viewport.column_ruler = cut_top(&used, rulers);
    viewport.column_bar = cut_bottom(&used, bars);
    viewport.cells = used;
    viewport.row_ruler = (Rect){used.top, left.left, used.rows, left.columns};
    viewport.row_bar = (Rect){used.top, right.left, used.rows, right.columns};
    return viewport;
}

Viewport viewport_bare(const Map *map, Rect area, bool has_halves)
{
    Viewport viewport = scale_for(map, zoom_of_dots(map, area.rows, area.columns), has_halves);

    place_window(&viewport, &(Camera){0}, area);
    viewport.cells = (Rect){area.top, area.left, glyph_rows(&viewport, viewport.window.rows),
                            viewport.window.columns};
    return viewport;
}

Cell viewport_cell_at(const Viewport *viewport, int row, int column)
{
    const Window *window = &viewport->window;

    if (!rect_holds(viewport->cells, row, column))
        return NO_CELL;
    const int block_row = window->top + blocks_in_rows(viewport, row - viewport->cells.top);
    const int block_column = window->left + (column - viewport->cells.left) / viewport->dot_columns;
    return map_cell(viewport->map, block_row * window->block_rows,
                    block_column * window->block_columns);
}

Rect viewport_rect_of(const Viewport *viewport, Cell cell)
{
    const Window *window = &viewport->window;
    const int row = map_row(viewport->map, cell) / window->block_rows - window->top;
    const int column = map_column(viewport->map, cell) / window->block_columns - window->left;

    if (!rect_holds((Rect){0, 0, window->rows, window->columns}, row, column))
        return (Rect){0};
    return (Rect){viewport->cells.top + (viewport->has_halves ? row / 2 : row * viewport->dot_rows),
                  viewport->cells.left + column * viewport->dot_columns, viewport->dot_rows,
                  viewport->dot_columns};
}

static void centre_on(Camera *camera, const Map *map, Cell cell)
{
    camera->row = map_row(map, cell);
    camera->column = map_column(map, cell);
}

void camera_zoom(Camera *camera, const Viewport *viewport, int way, Cell anchor)
{
    const int zoom = viewport->zoom;

    if (anchor != NO_CELL)
        centre_on(camera, viewport->map, anchor);
    if (zoom < 0)
        camera->zoom = way > 0 ? zoom / 2 : zoom * 2;
    else
        camera->zoom = zoom + way;
    /* One glyph a cell is twice as tall as wide: worth it only to fit a whole map. */
    if (camera->zoom == 0 && viewport->fitting_zoom != 0)
        camera->zoom = way;
    camera->is_zoomed = camera->zoom > viewport->fitting_zoom;
}

/* From where the view really is: at an edge, that is not where the camera points. */
void camera_pan(Camera *camera, const Viewport *viewport, int rows, int columns)
{
    const Window *window = &viewport->window;
    const int row = window->top + window->rows / 2 + blocks_in_rows(viewport, rows);
    const int column = window->left + window->columns / 2 + columns / viewport->dot_columns;

    camera->row = clamp(row, 0, viewport->all_rows - 1) * window->block_rows;
    camera->column = clamp(column, 0, viewport->all_columns - 1) * window->block_columns;
}

static bool is_well_inside(int block, int first, int count)
{
    return block >= first + count / 8 && block < first + count - count / 8;
}

void camera_keep_in_sight(Camera *camera, const Viewport *viewport, Cell cell)
{
    const Window *window = &viewport->window;

    if (cell == NO_CELL)
        return;
    const int row = map_row(viewport->map, cell);
    const int column = map_column(viewport->map, cell);
    if (!is_well_inside(row / window->block_rows, window->top, window->rows))
        camera->row = row;
    if (!is_well_inside(column / window->block_columns, window->left, window->columns))
        camera->column = column;
}
