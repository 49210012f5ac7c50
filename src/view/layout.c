#include "view/layout.h"

#include "player/commentary.h"
#include "scene/listing.h"
#include "view/code_panel.h"
#include "view/tally_panel.h"

enum {
    LEAST_GRID_ROWS = 3,
    LEAST_GRID_COLUMNS = 12,
    TEXT_ROWS = 2,
    TEXT_COLUMNS = 110,
    GUTTER = 2,
    LEAST_LIST_COLUMNS = 24,
    MOST_LIST_COLUMNS = 34,
    LEAST_LIST_ROWS = 8,
    LOCATOR_ROWS = 10,
    LEGEND_ROWS_UNDER_CODE = 4,
    CODE_COLUMNS = LISTING_WIDTH + 2,
    LEAST_CODE_ROWS = 10,
    CODE_ROWS = 16,
    ROOMY_ROWS = 36,
    WIDE_COLUMNS = 116,
};

/* The zooms below which the grid does not go for the sake of each thing. */
enum {
    ZOOM_FOR_WORDS = 4,
    ZOOM_FOR_GAPS = 6,
    ZOOM_FOR_MEDIUM_BOXES = 6,
    ZOOM_FOR_LARGE_BOXES = 8,
    ZOOM_FOR_COMFORT = 12
};

/* What the panes need, the same for both so that their grids are equal. */
typedef struct {
    const Map *map;
    int queues;
    bool has_stack;
    int tally_rows, most_tally_rows;
} Needs;

/* The room for a grid, while the panels under it are given theirs. */
typedef struct {
    const Map *map;
    Rect grid;
} Budget;

static Needs needs_of(const Player *player)
{
    Needs needs = {.map = trace_map(player_trace(player))};

    for (int pane = 0; pane < player->timeline->panes; pane++) {
        const Scene scene = player_scene(player, pane);
        Queue queues[SIDE_COUNT];
        const int count = player->setup.queues ? shown_queues(&scene, queues) : 0;
        const bool has_stack = count > 0 && queues[count - 1].is_stack;
        needs.has_stack |= has_stack;
        needs.queues = max_int(needs.queues, count - has_stack);
        needs.tally_rows = tally_rows(&scene, false);
        needs.most_tally_rows = tally_rows(&scene, true);
    }
    return needs;
}

/* All of those rows, if the grid can spare them, or none. */
static Rect take(Rect *rest, int rows)
{
    return cut_bottom(rest, rest->rows - rows >= LEAST_GRID_ROWS ? rows : 0);
}

static int require_rows(Budget *budget, int rows)
{
    return take(&budget->grid, rows).rows;
}

/* Takes them if that leaves the cells as large as they were, or at least at that zoom. */
static bool afford(Budget *budget, int rows, int columns, int least_zoom)
{
    Rect rest = budget->grid;

    cut_bottom(&rest, rows);
    cut_right(&rest, columns);
    if (rest.rows <= LEAST_GRID_ROWS || rest.columns < LEAST_GRID_COLUMNS ||
        fitting_zoom(budget->map, rest) <
            min_int(fitting_zoom(budget->map, budget->grid), least_zoom))
        return false;
    budget->grid = rest;
    return true;
}

static int afford_rows(Budget *budget, int rows, int least_zoom)
{
    return afford(budget, rows, 0, least_zoom) ? rows : 0;
}

static int stack_columns_for(const Needs *needs, BoxSize size)
{
    return needs->has_stack ? stack_columns(needs->map, size) + 1 : 0;
}

static BoxSize afford_boxes(Budget *budget, const Needs *needs)
{
    static const int least_zooms[] = {
        [BOXES_MEDIUM] = ZOOM_FOR_MEDIUM_BOXES, [BOXES_LARGE] = ZOOM_FOR_LARGE_BOXES};
    BoxSize size = BOXES_SMALL;

    while (size < BOXES_LARGE && (size == BOXES_SMALL || budget->grid.rows > ROOMY_ROWS / 2) &&
           afford(budget, needs->queues * (queue_rows(size + 1) - queue_rows(size)),
                  stack_columns_for(needs, size + 1) - stack_columns_for(needs, size),
                  least_zooms[size + 1]))
        size++;
    return size;
}

/* The rows of each thing under a grid, and of the blank ones above them. */
typedef struct {
    int legend, tally, queues, gap_above_legend, gap_above_tally, gap_above_queues;
    BoxSize boxes;
} Shelves;

static Shelves require_shelves(Budget *budget, const Needs *needs)
{
    Shelves shelves = {.queues = require_rows(budget, needs->queues)};

    shelves.tally = require_rows(budget, needs->tally_rows);
    cut_right(&budget->grid, stack_columns_for(needs, BOXES_SMALL));
    return shelves;
}

static void grow_shelves(Shelves *shelves, Budget *budget, const Needs *needs)
{
    if (shelves->queues == needs->queues)
        shelves->boxes = afford_boxes(budget, needs);
    shelves->queues *= queue_rows(shelves->boxes);
    /* Larger boxes have a row of faint labels above them, which parts them well enough. */
    if (shelves->queues)
        shelves->gap_above_queues = afford_rows(
            budget, 1, shelves->boxes == BOXES_SMALL ? ZOOM_FOR_GAPS : ZOOM_FOR_COMFORT);
    if (shelves->tally) {
        shelves->tally +=
            afford_rows(budget, needs->most_tally_rows - shelves->tally, ZOOM_FOR_MEDIUM_BOXES);
        shelves->gap_above_tally = afford_rows(budget, 1, ZOOM_FOR_MEDIUM_BOXES);
    }
    if (shelves->legend)
        shelves->gap_above_legend = afford_rows(budget, 1, ZOOM_FOR_COMFORT);
}

static int rows_of(const Shelves *shelves)
{
    return shelves->legend + shelves->tally + shelves->queues + shelves->gap_above_legend +
           shelves->gap_above_tally + shelves->gap_above_queues;
}

/* Fills a column from the bottom. Returns the legend's rows. */
static Rect place_shelves(Pane *pane, const Shelves *shelves, const Needs *needs, Rect column,
                          int grid_columns)
{
    pane->boxes = shelves->boxes;
    pane->queues = cut_bottom(&column, shelves->queues);
    cut_bottom(&column, shelves->gap_above_queues);
    const Rect legend = cut_bottom(&column, shelves->legend);
    cut_bottom(&column, shelves->gap_above_legend);
    pane->tally = cut_bottom(&column, shelves->tally);
    cut_bottom(&column, shelves->gap_above_tally);
    const int stack = stack_columns_for(needs, shelves->boxes);
    /* It may reach into the margins. */
    pane->grid = (Rect){column.top, column.left + (column.columns - grid_columns - stack) / 2,
                        column.rows, grid_columns + stack};
    pane->stack = cut_right(&pane->grid, stack);
    cut_left(&pane->stack, 1);
    return legend;
}

static Rect size_of_grid(const Budget *budget, const Camera *camera)
{
    return camera->is_zoomed ? budget->grid : fitted_size(budget->map, budget->grid);
}

/* What stands beside a lone grid: the code, or else the legend as a list, or nothing. */
static int afford_side(Layout *layout, Budget *budget, const Player *player)
{
    /* The gap after the last tile can be the one before the code. */
    if (player->setup.code && budget->grid.columns >= CODE_COLUMNS + LEAST_GRID_COLUMNS)
        return cut_right(&budget->grid, CODE_COLUMNS).columns + 1;
    Budget above = *budget;
    above.grid.columns += 2;
    if (fitting_zoom(above.map, budget->grid) <
        min_int(fitting_zoom(above.map, above.grid), ZOOM_FOR_GAPS)) {
        *budget = above;
        return 0;
    }
    above = *budget;
    cut_bottom(&above.grid, 1);
    layout->legend_is_a_list =
        budget->grid.rows > LEAST_LIST_ROWS &&
        afford(budget, 0, LEAST_LIST_COLUMNS,
               min_int(fitting_zoom(above.map, above.grid), ZOOM_FOR_COMFORT + 2));
    return layout->legend_is_a_list ? LEAST_LIST_COLUMNS : 0;
}

static int widen_side(Budget *budget, int columns, int wanted)
{
    const int spare = budget->grid.columns - fitted_size(budget->map, budget->grid).columns;

    return columns + cut_right(&budget->grid, min_int(spare, wanted - columns)).columns;
}

/* A list of that many columns stands beside the grid, and may be taller than it. */
static void place_with_legend(Layout *layout, const Shelves *shelves, const Needs *needs,
                              const Camera *camera, Rect stage, Rect grid, int columns)
{
    Pane *pane = &layout->panes[0];
    const int rows = max_int(grid.rows, columns > 0 ? 2 * LEAST_LIST_ROWS : 0);

    layout->legend = place_shelves(
        pane, shelves, needs, centred(stage, rows + rows_of(shelves), stage.columns), grid.columns);
    if (columns == 0)
        return;
    const int shift = min_int(divide_up(columns, 2), pane->grid.left - stage.left);
    pane->grid.left -= shift;
    pane->stack.left -= shift;
    Rect side = {pane->grid.top, pane->stack.left + pane->stack.columns, pane->grid.rows, columns};
    cut_left(&side, GUTTER);
    cut_top(&side, 1);
    if (camera->is_zoomed)
        layout->locator = cut_bottom(&side, min_int(side.rows - LEAST_LIST_ROWS, LOCATOR_ROWS));
    layout->legend = side;
}

/* The rows of the caption and the sentence, and of the blank ones above each. */
typedef struct {
    int caption, sentence, gap_above_caption, gap_above_sentence;
} Words;

static void place_words(Layout *layout, const Words *words, Rect *stage)
{
    layout->panes[0].sentence = cut_bottom(stage, words->sentence);
    cut_bottom(stage, words->gap_above_sentence);
    layout->caption = cut_bottom(stage, words->caption);
    cut_bottom(stage, words->gap_above_caption);
}

/* The panels run under the code where they would be short beside it. */
static void place_with_code(Layout *layout, const Shelves *shelves, const Needs *needs, Rect stage,
                            Rect grid, Rect code, bool is_tall)
{
    Pane *pane = &layout->panes[0];
    const int under = is_tall ? 0 : rows_of(shelves);
    const int legend_rows = shelves->legend || !is_tall ? 0 : LEGEND_ROWS_UNDER_CODE;

    stage = centred(stage, max_int(grid.rows + rows_of(shelves), code.rows + legend_rows + under),
                    stage.columns);
    Rect column = stage;
    Rect side = cut_right(&column, code.columns);
    cut_left(&side, code.columns > CODE_COLUMNS + 1 ? GUTTER : 1);
    cut_bottom(&side, under);
    layout->legend = place_shelves(pane, shelves, needs, column, grid.columns);
    if (!is_tall)
        pane->queues.columns = pane->tally.columns = layout->legend.columns = stage.columns;
    pane->code = cut_top(&side, code.rows);
    if (legend_rows) {
        cut_top(&side, 1);
        layout->legend = side;
        layout->legend_is_a_list = side.rows > LEAST_LIST_ROWS;
    }
}

/* The grid and its panels are centred together, and the words line up with them. */
static void lay_out_one(Layout *layout, const Player *player, const Camera *camera, Rect body)
{
    const Needs needs = needs_of(player);
    const Scene scene = player_scene(player, 0);
    const bool has_caption = commentary_has_captions(player);
    const bool is_wide = body.columns >= WIDE_COLUMNS;
    Budget budget = {needs.map, body};
    Words words = {.sentence = require_rows(&budget, TEXT_ROWS)};

    words.caption = require_rows(&budget, has_caption * TEXT_ROWS);
    Shelves shelves = require_shelves(&budget, &needs);
    int side = afford_side(layout, &budget, player);
    const bool has_code = side > 0 && !layout->legend_is_a_list;
    Rect code = has_code ? code_panel_size(&scene, &scene) : (Rect){0};
    if (!layout->legend_is_a_list &&
        !(has_code && budget.grid.rows >= code.rows + LEGEND_ROWS_UNDER_CODE + 2 && is_wide))
        shelves.legend = has_code && player->mode != MODE_EDIT
                             ? afford_rows(&budget, 1, ZOOM_FOR_WORDS)
                             : require_rows(&budget, 1);
    words.gap_above_caption =
        afford_rows(&budget, 1, rows_of(&shelves) ? ZOOM_FOR_GAPS : ZOOM_FOR_COMFORT);
    words.gap_above_sentence = afford_rows(&budget, has_caption, ZOOM_FOR_GAPS);
    grow_shelves(&shelves, &budget, &needs);
    if (shelves.legend && !is_wide)
        shelves.legend += afford_rows(&budget, !has_code, ZOOM_FOR_COMFORT);
    if (side > 0)
        side = widen_side(&budget, side, has_code ? code.columns + GUTTER : MOST_LIST_COLUMNS);
    code.columns = has_code * side;
    const Rect grid = size_of_grid(&budget, camera);
    const int picture = grid.columns + stack_columns_for(&needs, shelves.boxes);
    const int queues = shelves.queues ? queue_columns(needs.map, shelves.boxes) + code.columns : 0;
    Rect stage = centred(body, body.rows, max_int(picture + side, max_int(queues, TEXT_COLUMNS)));

    place_words(layout, &words, &stage);
    if (has_code)
        place_with_code(layout, &shelves, &needs, stage, grid, code, is_wide);
    else
        place_with_legend(layout, &shelves, &needs, camera, stage, grid, side);
}

/* The code goes under the grid, or beside it; with room for neither, only the faulty lines do. */
static Rect place_code_in_half(const Player *player, Budget *budget, Rect *half)
{
    const Scene second = player_scene(player, 1);

    if (player->setup.code && budget->grid.rows >= CODE_ROWS + LEAST_CODE_ROWS)
        return cut_bottom(half, require_rows(budget, CODE_ROWS));
    if (player->setup.code && budget->grid.columns >= CODE_COLUMNS + LEAST_GRID_COLUMNS)
        return cut_right(half, cut_right(&budget->grid, CODE_COLUMNS).columns);
    return cut_bottom(half,
                      require_rows(budget, max_int(faulty_lines_in(&second), player->setup.code)));
}

static Pane shifted(Pane pane, int columns)
{
    Rect *const rects[] = {&pane.heading, &pane.grid,   &pane.code,  &pane.costs,
                           &pane.tally,   &pane.queues, &pane.stack, &pane.sentence};

    for (int i = 0; i < COUNT(rects); i++)
        rects[i]->left += columns;
    return pane;
}

static void lay_out_two(Layout *layout, const Player *player, const Camera *camera, Rect body)
{
    const Needs needs = needs_of(player);
    Rect half = {body.top, body.left, body.rows, (body.columns - GUTTER) / 2};
    Pane pane = {.heading = cut_top(&half, half.rows > LEAST_GRID_ROWS)};

    pane.costs = cut_top(&half, half.rows > LEAST_GRID_ROWS);
    Budget budget = {needs.map, half};
    const int caption_rows = require_rows(&budget, TEXT_ROWS);
    int sentence_rows = require_rows(&budget, TEXT_ROWS);
    Shelves shelves = require_shelves(&budget, &needs);
    Budget trial = budget;
    Rect unused = half;
    place_code_in_half(player, &trial, &unused);
    const int code_rows = budget.grid.rows - trial.grid.rows;
    budget = trial;
    /* Narrow sentences get more rows. */
    const bool is_narrow = half.columns < TEXT_COLUMNS;
    sentence_rows += afford_rows(&budget, is_narrow, ZOOM_FOR_WORDS);
    sentence_rows +=
        afford_rows(&budget, is_narrow && player->timeline->axis == AXIS_POPS, ZOOM_FOR_WORDS);
    const int legend_rows = max_int(afford_rows(&budget, 1, ZOOM_FOR_GAPS),
                                    player->mode == MODE_EDIT ? require_rows(&budget, 1) : 0);
    const int gap_above_caption = afford_rows(&budget, 1, ZOOM_FOR_MEDIUM_BOXES);
    grow_shelves(&shelves, &budget, &needs);
    const int gap_above_sentence = afford_rows(&budget, 1, ZOOM_FOR_LARGE_BOXES);
    const int gap_above_code = afford_rows(&budget, code_rows > 0, ZOOM_FOR_GAPS);
    const int gap_above_grid = afford_rows(&budget, 1, ZOOM_FOR_COMFORT);

    layout->caption = cut_bottom(&body, caption_rows);
    cut_bottom(&body, gap_above_caption);
    layout->legend = cut_bottom(&body, legend_rows);
    half.rows = body.top + body.rows - half.top;
    pane.sentence = cut_bottom(&half, sentence_rows);
    cut_bottom(&half, gap_above_sentence);
    cut_top(&half, gap_above_grid);
    pane.code =
        code_rows ? cut_bottom(&half, code_rows) : cut_right(&half, half.columns - unused.columns);
    cut_bottom(&half, gap_above_code);
    place_shelves(&pane, &shelves, &needs, half, size_of_grid(&budget, camera).columns);
    layout->panes[0] = pane;
    layout->panes[1] = shifted(pane, body.columns - pane.heading.columns);
}

Layout layout_of(const Player *player, const Camera *camera, Rect screen)
{
    const int air = screen.rows >= ROOMY_ROWS;
    const int margin = screen.columns > WIDE_COLUMNS + 3 ? 2 : 1;
    Layout layout = {.top_bar = cut_top(&screen, 1)};

    layout.key_bar = take(&screen, 1);
    layout.timeline = with_margins(take(&screen, 1));
    take(&screen, air);
    layout.notice = (Rect){screen.top + screen.rows - 1, screen.left, 1, screen.columns};
    cut_top(&screen, air);
    screen = centred(screen, screen.rows, screen.columns - 2 * margin);
    if (player->timeline->panes > 1)
        lay_out_two(&layout, player, camera, screen);
    else
        lay_out_one(&layout, player, camera, screen);
    return layout;
}
