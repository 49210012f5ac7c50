#include "mapfile/stray.h"

#include "mapfile/rows.h"

static bool is_as_wide(const Line *line, const Shape *shape)
{
    const size_t columns = (size_t)shape->columns;
    const Width width = cells_width(line, shape->spacing);

    if (shape->spacing.separator == ' ')
        return line_census(line, NULL).characters == columns;
    return width.bare <= columns && columns <= width.padded;
}

static bool could_be_row(const Line *line, const Shape *shape)
{
    if (line->kind == LINE_NOTE || line->kind == LINE_TABS)
        return false;
    return is_as_wide(line, shape) &&
           (!shape->heading.exists || is_mostly_symbols(line, shape->format));
}

/* Such a line is a row of some map, whatever its width. One letter may be a problem's name. */
static bool is_all_symbols(const Line *line, const Shape *shape)
{
    const Census census = line_census(line, shape->format);

    return line->kind == LINE_TEXT && census.characters > 1 && census.symbols == census.characters;
}

static bool has_runner(const Line *line, const Shape *shape)
{
    for (size_t i = 0; i < line->length; i++)
        if (format_tile(shape->format, line->text[i]) == TILE_RUNNER)
            return true;
    return false;
}

static size_t first_character(const Line *line)
{
    return cells_of(line, (Spacing){0}).at;
}

bool check_lines_above(Scanner *scanner, const Shape *shape, Place start)
{
    const Place end = scanner_place(scanner);
    const Line *line = &scanner->line;

    scanner_return(scanner, start);
    while (scanner_next(scanner) && line->raw.start.offset < end.bookmark.offset) {
        if (line->kind == LINE_COUNT || line->kind == LINE_SIZE)
            continue;
        if (!could_be_row(line, shape) && !(is_all_symbols(line, shape) && has_runner(line, shape)))
            continue;
        if (!shape->heading.exists && !check_row(scanner, shape))
            return false;
        return scanner_fail_at(scanner, first_character(line),
                               "this looks like a row; expected the size line above it");
    }
    scanner_return(scanner, end);
    return !scanner->input.failed;
}

static bool fail_on_extra_row(Scanner *scanner, const Shape *shape)
{
    const size_t index = first_character(&scanner->line);

    if (shape->heading.exists)
        return scanner_fail_at(scanner, index, "too many rows; expected %d, as line %lld says",
                               shape->rows, shape->size_line);
    return check_row(scanner, shape) &&
           scanner_fail_at(scanner, index,
                           "this looks like a row, but text above it ended the map; expected a "
                           "size line, or no text between the rows");
}

bool check_lines_below(Scanner *scanner, const Shape *shape)
{
    const Place start = scanner_place(scanner);
    const Line *line = &scanner->line;

    scanner->skipped = 0;
    while (scanner_next(scanner) && line->kind != LINE_SIZE) {
        if (could_be_row(line, shape) || is_all_symbols(line, shape))
            return fail_on_extra_row(scanner, shape);
        if (!scanner_skip(scanner))
            break;
    }
    scanner_return(scanner, start);
    return !scanner->input.failed;
}
