#include "view/layout.h"

#include "player/commentary.h"
#include "scene/listing.h"
#include "search/queues.h"
#include "view/code_panel.h"

enum {
    LEAST_GRID_ROWS = 3,
    LEAST_GRID_COLUMNS = 12,
    TEXT_ROWS = 2,
    MOST_SENTENCE_ROWS = 4,
    LEAST_LIST_COLUMNS = 22,
    MOST_LIST_COLUMNS = 28,
    LEAST_LIST_ROWS = 8,
    MOST_LEGEND_ROWS = 3,
    LOCATOR_ROWS = 10,
    CODE_COLUMNS = LISTING_WIDTH + 2,
    CODE_ROWS = 17,
    ROOMY_ROWS = 36,
    LARGE_ZOOM = 2,
};

/* All of those rows, if the grid can spare them, or none. */
static Rect take(Rect *rest, int rows)
{
    return cut_bottom(rest, rest->rows - rows >= LEAST_GRID_ROWS ? rows : 0);
}

static int queue_rows(const Player *player)
{
    Queue queues[SIDE_COUNT];
    int most = 0;

    for (int pane = 0; player->setup.queues && pane < player->timeline->panes; pane++) {
        const Scene scene = timeline_scene(player->timeline, pane);
        most = max_int(most, queues_of(scene.trace, &scene.moment, queues));
    }
    return most;
}

/* How many rows the grid could give up, and still be drawn as large. */
static int spare_rows(const Map *map, Rect grid)
{
    return max_int(grid.rows - size_at_zoom(map, fitting_zoom(map, grid)).rows, 0);
}

/* What the grid can spare; or the least, if its cells would still be large without them. */
static int rows_for_legend(const Player *player, Rect grid, int least, int most)
{
    const int spare = min_int(spare_rows(player_map(player), grid), most);

    cut_bottom(&grid, least);
    if (spare < least && fitting_zoom(player_map(player), grid) >= LARGE_ZOOM)
        return least;
    return max_int(spare, player->mode == MODE_EDIT);
}

/* A fitted grid and the panel beside it are centred together. */
static Rect place_beside(const Map *map, const Camera *camera, Rect *grid, int columns)
{
    Rect room = *grid;

    cut_right(&room, columns);
    if (!camera->is_zoomed)
        *grid = centred(*grid, grid->rows,
                        size_at_zoom(map, fitting_zoom(map, room)).columns + columns + 2);
    return cut_right(grid, columns);
}

static void place_list(Layout *layout, const Map *map, const Camera *camera, Rect *grid)
{
    Rect least = *grid;

    cut_right(&least, LEAST_LIST_COLUMNS);
    const int left_over = grid->columns - size_at_zoom(map, fitting_zoom(map, least)).columns;
    Rect side =
        place_beside(map, camera, grid, clamp(left_over, LEAST_LIST_COLUMNS, MOST_LIST_COLUMNS));
    const int grid_rows = size_at_zoom(map, fitting_zoom(map, *grid)).rows;

    cut_left(&side, 2);
    if (!camera->is_zoomed)
        side = centred(side, max_int(grid_rows, 2 * LEAST_LIST_ROWS), side.columns);
    cut_top(&side, 1);
    if (camera->is_zoomed)
        layout->locator = cut_bottom(&side, min_int(side.rows - LEAST_LIST_ROWS, LOCATOR_ROWS));
    layout->legend = side;
    layout->legend_is_a_list = true;
}

static bool list_fits(const Map *map, Rect body)
{
    Rect beside = body;
    Rect above = body;

    cut_right(&beside, LEAST_LIST_COLUMNS);
    cut_bottom(&above, 1);
    return body.rows > LEAST_LIST_ROWS && beside.columns >= LEAST_GRID_COLUMNS &&
           fitting_zoom(map, beside) >= fitting_zoom(map, above);
}

static bool code_fits(const Player *player, Rect body)
{
    return player->setup.code && body.columns >= CODE_COLUMNS + LEAST_GRID_COLUMNS;
}

static void lay_out_one(Layout *layout, const Player *player, const Camera *camera, Rect body)
{
    const Map *map = player_map(player);
    Pane *pane = &layout->panes[0];

    pane->queues = with_margins(take(&body, queue_rows(player)));
    pane->grid = body;
    if (code_fits(player, body)) {
        const Scene scene = player_scene(player, 0);
        pane->code = centred(cut_right(&pane->grid, CODE_COLUMNS),
                             code_panel_size(&scene, &scene).rows, CODE_COLUMNS);
        const int rows = rows_for_legend(player, pane->grid, TEXT_ROWS, MOST_LEGEND_ROWS);
        layout->legend = with_margins(take(&pane->grid, rows));
    } else if (list_fits(map, body)) {
        place_list(layout, map, camera, &pane->grid);
    } else {
        layout->legend =
            with_margins(take(&pane->grid, clamp(spare_rows(map, body), 1, TEXT_ROWS)));
    }
}

static Pane lay_out_half(const Player *player, Rect half, int sentence_rows)
{
    const Scene second = player_scene(player, 1);
    Pane pane = {.heading = cut_top(&half, half.rows > LEAST_GRID_ROWS)};

    pane.costs = with_margins(cut_top(&half, half.rows > LEAST_GRID_ROWS));
    pane.sentence = with_margins(take(&half, sentence_rows));
    pane.queues = with_margins(take(&half, queue_rows(player)));
    if (player->setup.code && half.rows >= 2 * CODE_ROWS - 2)
        pane.code = cut_bottom(&half, CODE_ROWS - 1);
    else if (code_fits(player, half))
        pane.code = centred(cut_right(&half, CODE_COLUMNS), CODE_ROWS, CODE_COLUMNS);
    else
        pane.code = take(&half, max_int(faulty_lines_in(&second), player->setup.code));
    pane.grid = half;
    return pane;
}

/* Narrow sentences get more rows, unless that would make the cells small. */
static int sentence_rows_in(const Player *player, Rect body, int most)
{
    const Map *map = player_map(player);
    const Rect half = {0, 0, body.rows, body.columns / 2};
    int rows = TEXT_ROWS;
    const int zoom = min_int(fitting_zoom(map, lay_out_half(player, half, rows).grid), LARGE_ZOOM);

    while (half.columns < 2 * LISTING_WIDTH && rows < most &&
           fitting_zoom(map, lay_out_half(player, half, rows + 1).grid) >= zoom)
        rows++;
    return rows;
}

static void lay_out_two(Layout *layout, const Player *player, Rect body)
{
    const int columns = body.columns / 2;
    const int usual = sentence_rows_in(player, body, TEXT_ROWS + 1);
    const Rect grid = lay_out_half(player, (Rect){0, 0, body.rows, columns}, usual).grid;

    layout->legend = with_margins(take(&body, rows_for_legend(player, grid, 1, 1)));
    const int rows = sentence_rows_in(player, body, MOST_SENTENCE_ROWS);
    layout->panes[0] = lay_out_half(player, cut_left(&body, columns), rows);
    layout->panes[1] = lay_out_half(player, cut_right(&body, columns), rows);
}

Layout layout_of(const Player *player, const Camera *camera, Rect screen)
{
    const bool compares = player->timeline->panes > 1;
    const int air = screen.rows >= ROOMY_ROWS;
    Layout layout = {.top_bar = cut_top(&screen, 1)};

    layout.key_bar = take(&screen, 1);
    take(&screen, air);
    layout.timeline = with_margins(take(&screen, 1));
    layout.notice = (Rect){screen.top + screen.rows - 1, screen.left, 1, screen.columns};
    if (!compares)
        layout.panes[0].sentence = with_margins(take(&screen, TEXT_ROWS));
    if (commentary_has_captions(player))
        layout.caption = with_margins(take(&screen, TEXT_ROWS));
    take(&screen, air);
    if (compares)
        lay_out_two(&layout, player, screen);
    else
        lay_out_one(&layout, player, camera, screen);
    return layout;
}
