#include "mapfile/skipped_lines.h"

#include "mapfile/rows.h"

static bool is_as_wide(const Line *line, const Shape *shape)
{
    if (shape->spacing.separator == ' ')
        return line_counts(line, NULL).characters == (size_t)shape->columns;
    return width_fits(cells_width(line, shape->spacing), shape->columns);
}

static bool is_note(const Line *line, const Shape *shape)
{
    return shape->spacing.separator == ';' ? spacing_kind_of(shape->spacing, line) == LINE_NOTE
                                           : line->kind == LINE_NOTE || line_opens_with(line, "; ");
}

static bool could_be_row(const Line *line, const Shape *shape)
{
    if (is_note(line, shape) || line->kind == LINE_TABS)
        return false;
    return is_as_wide(line, shape) &&
           (!shape->heading.exists || is_mostly_symbols(line, shape->format));
}

/* How much a line weighs as a row of some map, whatever its width. A lone letter may be the name of
 * a problem, so it takes two of those. */
enum { WEIGHT_OF_A_ROW = 2 };
static int weight_as_row(const Line *line, const Shape *shape)
{
    if (is_note(line, shape) || !is_all_symbols(line, shape->format))
        return 0;
    const bool is_lone_letter =
        line_counts(line, NULL).characters == 1 && !line_count_of(line, ".#*@");
    return is_lone_letter ? 1 : WEIGHT_OF_A_ROW;
}

static bool has_runner(const Line *line, const Shape *shape)
{
    for (size_t i = 0; i < line->length; i++)
        if (format_tile(shape->format, line->text[i]) == TILE_RUNNER)
            return true;
    return false;
}

static bool fail_on_skipped_row(Scanner *scanner, const Shape *shape)
{
    const size_t index = line_indent(&scanner->line);

    if (shape->heading.exists)
        return scanner_fail_at(scanner, index,
                               "this looks like a row; expected a size line above it");
    return check_row(scanner, shape) &&
           scanner_fail_at(scanner, index,
                           "this looks like a row, but text cuts it off from the map; expected a "
                           "size line, or no text between the rows");
}

bool check_skipped_lines(Scanner *scanner, const Shape *shape, Place from, size_t end)
{
    const Place place = scanner_place(scanner);
    const Line *line = &scanner->line;
    bool runner_seen = false; /* among rows, it makes a whole map that has lost its size line */
    int weight = 0;

    scanner_return(scanner, from);
    while (scanner_next(scanner) && line->raw.start.offset < end && scanner_skip(scanner)) {
        const int more = weight_as_row(line, shape);
        weight += more;
        runner_seen |= more > 0 && has_runner(line, shape);
        if (could_be_row(line, shape) || (runner_seen && weight >= WEIGHT_OF_A_ROW))
            return fail_on_skipped_row(scanner, shape);
    }
    scanner_return(scanner, place);
    return !scanner->input.failed;
}

bool check_rows_end(Scanner *scanner, const Shape *shape)
{
    const Place place = scanner_place(scanner);
    const Line *line = &scanner->line;

    if (!shape->heading.exists)
        return check_skipped_lines(scanner, shape, (Place){place.bookmark, 0}, SIZE_MAX);
    scanner->skipped = 0;
    while (scanner_next(scanner) && line->kind < LINE_COUNT && scanner_skip(scanner))
        continue;
    if (line->kind == LINE_TEXT &&
        (could_be_row(line, shape) || weight_as_row(line, shape) == WEIGHT_OF_A_ROW))
        return scanner_fail_at(scanner, line_indent(line),
                               "too many rows; expected %d, as line %lld says", shape->rows,
                               shape->size_line);
    scanner_return(scanner, place);
    return !scanner->input.failed;
}
