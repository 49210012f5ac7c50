#include "export/page_plan.h"

#include "base/common.h"

/* A page is what A4 and Letter have in common, less the margins and the header. The heights of text
 * are generous guesses, since the reader's browser sets it in the reader's fonts. */
// clang-format off
enum {
    PAGE_WIDTH = 1860, PAGE_HEIGHT = 2330, GAP = 70, TABLE_HEADING = 100,
    MAP_WIDTH = 900, MAP_HEIGHT = 560, RULES_ABOVE_MAP = 280,
    LEAST_QUESTION = 140, MOST_QUESTION = 260, SOLVED_QUESTION = 170,
    MOST_CELL = 130, LEAST_CELL_TO_WRITE_IN = 45, LEAST_CELL_TO_READ = 30, LEAST_MAP_CELL = 22,
};
// clang-format on

static int length_of(int cells, int size)
{
    return PAPER_RULER + cells * size;
}

static int cell_fitting(const Map *map, int width, int height)
{
    return min_int(
        min_int((width - PAPER_RULER) / map->columns, (height - PAPER_RULER) / map->rows),
        MOST_CELL);
}

/* For both tables, side by side or one above the other. */
static int cell_fitting_twice(const Map *map, int height)
{
    return max_int(cell_fitting(map, (PAGE_WIDTH - GAP) / 2 - 1, height - TABLE_HEADING),
                   cell_fitting(map, PAGE_WIDTH, height / 2 - TABLE_HEADING));
}

static int height_of_tables(const Map *map, int size)
{
    const bool are_abreast = 2 * length_of(map->columns, size) + GAP < PAGE_WIDTH;

    return (are_abreast ? 1 : 2) * (TABLE_HEADING + length_of(map->rows, size));
}

/* To keep cells usable, first the questions go overleaf, and then each table gets a page. */
static int table_cell(const Map *map, int room, int questions_height, int least)
{
    const int with_questions = cell_fitting_twice(map, room - questions_height);
    const int alone = cell_fitting_twice(map, room);

    if (with_questions >= least)
        return with_questions;
    if (alone >= least)
        return alone;
    return min_int(cell_fitting(map, PAGE_WIDTH, PAGE_HEIGHT - TABLE_HEADING), 2 * least);
}

static int height_of_task(const Map *map, int size)
{
    const int height = length_of(map->rows, size);

    return length_of(map->columns, size) > MAP_WIDTH ? RULES_ABOVE_MAP + height
                                                     : max_int(height, MAP_HEIGHT);
}

PagePlan page_plan(const Map *map, int questions)
{
    const int small = max_int(cell_fitting(map, MAP_WIDTH, MAP_HEIGHT), LEAST_MAP_CELL);
    const int room = PAGE_HEIGHT - height_of_task(map, small);
    const int blank = table_cell(map, room, questions * LEAST_QUESTION, LEAST_CELL_TO_WRITE_IN);
    const int share = (room - height_of_tables(map, blank)) / questions;

    return (PagePlan){
        .map_cell = small,
        .blank_cell = blank,
        .key_cell = table_cell(map, PAGE_HEIGHT, questions * SOLVED_QUESTION, LEAST_CELL_TO_READ),
        .question = share < LEAST_QUESTION ? MOST_QUESTION : min_int(share, MOST_QUESTION),
    };
}
