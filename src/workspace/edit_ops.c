#include "workspace/edit_ops.h"

#include "mapfile/notes.h"

static bool make(OpenFile *file, Change change, Text *error)
{
    change.case_index = file->shown;
    return history_make(&file->history, &file->document, change) || text_fail_memory(error);
}

static Change putting(const Map *map, Cell cell, Tile tile)
{
    const Cell den = map->goal == cell ? NO_CELL : map->goal;

    return (Change){CHANGE_TILE, .put = {cell, tile, tile == TILE_RUNNER ? cell : map->runner,
                                         tile == TILE_GOAL ? cell : den}};
}

static bool fail_as_needed(const OpenFile *file, Tile tile, Text *error)
{
    const char symbol = file->document.format->symbols[tile];

    return text_fail(error, "A map needs its %c. Move it first: press %c on another cell.", symbol,
                     symbol);
}

bool edit_paint(OpenFile *file, Cell cell, Tile tile, Text *error)
{
    const Map *map = &file_case(file)->map;
    const Tile old = map_tile(map, cell);

    if (old == tile || !file->document.format->symbols[tile])
        return true;
    if (old == TILE_RUNNER || old == TILE_GOAL)
        return fail_as_needed(file, old, error);
    return make(file, putting(map, cell, tile), error);
}

bool edit_insert_lane(OpenFile *file, Lane lane, Text *error)
{
    const Map *map = &file_case(file)->map;
    const int length = lane.is_row ? map->columns : map->rows;

    if (map_cells(map) + length > MAP_MOST_CELLS)
        return text_fail(error, "this map is too large; the limit is %s cells",
                         grouped(MAP_MOST_CELLS).digits);
    return make(file, (Change){CHANGE_STRIP, .strip = {lane, true, NULL}}, error);
}

static bool lane_holds(const Map *map, Lane lane, Cell cell)
{
    return cell != NO_CELL &&
           (lane.is_row ? map_row(map, cell) : map_column(map, cell)) == lane.index;
}

bool edit_remove_lane(OpenFile *file, Lane lane, Text *error)
{
    const Map *map = &file_case(file)->map;

    if (lane_holds(map, lane, map->runner))
        return fail_as_needed(file, TILE_RUNNER, error);
    if (lane_holds(map, lane, map->goal))
        return fail_as_needed(file, TILE_GOAL, error);
    return make(file, (Change){CHANGE_STRIP, .strip = {lane, false, NULL}}, error);
}

bool edit_replace_map(OpenFile *file, Map map, Text *error)
{
    return make(file, (Change){CHANGE_MAP, .map = map}, error);
}

bool edit_title(OpenFile *file, const char *title, Text *error)
{
    Change change = {.kind = CHANGE_NOTES};

    if (!notes_retitle(&file_case(file)->notes, title, error->language, &change.notes))
        return text_fail_memory(error);
    return make(file, change, error);
}

/* The last open cell, best on the border, where the way out was; failing that, any cell. */
static Cell place_for_goal(const Map *map)
{
    Cell best = map->runner == 0 ? 1 : 0;
    int best_merit = 0;

    for (Cell cell = map_cells(map) - 1; cell >= 0 && best_merit < 2; cell--) {
        const int merit = map_tile(map, cell) == TILE_OPEN ? 1 + map_on_border(map, cell) : 0;
        if (merit > best_merit) {
            best = cell;
            best_merit = merit;
        }
    }
    return best;
}

static bool has_room_for_goal(const Format *format, int cells, Text *error)
{
    return !problem_has_goal(format->problem) || cells > 1 ||
           text_fail(error, "A map of one cell has no room for a den.");
}

bool edit_format(OpenFile *file, const Format *format, Text *error)
{
    Document *document = &file->document;
    const bool needs_goal = problem_has_goal(format->problem);

    if (format == document->format)
        return true;
    for (int i = 0; i < document->count; i++)
        if (!has_room_for_goal(format, map_cells(&document->cases[i].map), error))
            return false;
    /* The format comes first and last, so that undo and redo both find the case on show. */
    bool made = history_reserve(&file->history, document->count + 2) &&
                make(file, (Change){CHANGE_FORMAT, .format = format}, error);
    for (int i = 0; made && i < document->count; i++) {
        const Map *map = &document->cases[i].map;
        if (needs_goal == (map->goal != NO_CELL))
            continue;
        Change change = needs_goal ? putting(map, place_for_goal(map), TILE_GOAL)
                                   : putting(map, map->goal, TILE_OPEN);
        change.case_index = i;
        made = history_make(&file->history, document, change);
    }
    return made ? make(file, (Change){CHANGE_FORMAT, .format = format}, error)
                : text_fail_memory(error);
}

bool blank_document(Document *document, const Format *format, int rows, int columns, Text *error)
{
    Case blank = {0};
    Map *map = &blank.map;

    *document = (Document){.format = format};
    if (!has_room_for_goal(format, rows * columns, error))
        return false;
    if (!map_init(map, rows, columns, format->problem))
        return text_fail_memory(error);
    map_put(map, map_cell(map, (rows - 1) / 2, (columns - 1) / 2), TILE_RUNNER);
    if (problem_has_goal(format->problem))
        map_put(map, place_for_goal(map), TILE_GOAL);
    return document_add(document, &blank) || text_fail_memory(error);
}
