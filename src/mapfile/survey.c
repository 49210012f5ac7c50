#include "mapfile/survey.h"

typedef struct {
    Shape *shape;
    bool present[256];
    int tab_lines, separator_lines;
} Findings;

bool is_mostly_symbols(const Line *line, const Format *format)
{
    const Census census = line_census(line, format);

    return line->kind == LINE_TEXT && 2 * census.symbols > census.characters;
}

static bool ends_rows(const Shape *shape, const Line *line)
{
    if (line->kind != LINE_TEXT)
        return line->kind >= LINE_COUNT && (shape->heading.exists || shape->filled_rows > 0);
    if (!shape->heading.exists)
        return shape->filled_rows > 0 && !is_mostly_symbols(line, NULL);
    /* The size line vouches for its smaller number of rows, whichever way round it is. */
    if (shape->filled_rows < min_int(shape->rows, shape->columns))
        return false;
    return shape->filled_rows >= max_int(shape->rows, shape->columns) ||
           !is_mostly_symbols(line, NULL);
}

static bool is_row(const Shape *shape, const Line *line)
{
    if (line->kind != LINE_TEXT)
        return false;
    return shape->heading.exists || shape->filled_rows > 0 || is_mostly_symbols(line, NULL);
}

static bool note_row(Scanner *scanner, Findings *findings)
{
    const Line *line = &scanner->line;
    Shape *shape = findings->shape;

    if (shape->filled_rows++ == 0) {
        shape->spacing = spacing_of(line, shape->heading);
        const size_t width = cells_width(line, shape->spacing).padded;
        if (!shape->heading.exists)
            shape->columns = width <= MAP_MOST_CELLS ? (int)width : MAP_MOST_CELLS + 1;
    }
    if (!shape->heading.exists && (long long)shape->filled_rows * shape->columns > MAP_MOST_CELLS)
        return input_fail_too_large(&scanner->input, line_number(line));
    for (size_t i = 0; !shape->format && i < line->length; i++)
        findings->present[(unsigned char)line->text[i]] = true;
    return true;
}

/* One row is enough where the format is known, and no row can be empty. */
static bool knows_enough(const Shape *shape)
{
    return shape->format && shape->heading.exists && shape->filled_rows > 0 &&
           !spacing_is_sheet(shape->spacing);
}

static bool note_line(Scanner *scanner, Findings *findings)
{
    const Shape *shape = findings->shape;
    const LineKind kind = scanner->line.kind;

    if (is_row(shape, &scanner->line))
        return note_row(scanner, findings);
    findings->tab_lines += kind == LINE_TABS;
    findings->separator_lines += kind == LINE_SEPARATORS;
    if (kind != LINE_TABS && kind != LINE_SEPARATORS)
        return scanner_skip(scanner);
    /* Empty rows are not skipped lines, but only as many as the map can have. */
    const long long lines = (long long)findings->tab_lines + findings->separator_lines;
    const bool could_be_row = shape->heading.exists
                                  ? lines <= max_int(shape->rows, shape->columns)
                                  : lines * (long long)scanner->line.length <= MAP_MOST_CELLS;
    return could_be_row || scanner_skip(scanner);
}

bool survey(Scanner *scanner, Shape *shape, bool has_count)
{
    const Place place = scanner_place(scanner);
    Findings findings = {.shape = shape};

    while (!knows_enough(shape) && scanner_next(scanner) && !ends_rows(shape, &scanner->line))
        if (!note_line(scanner, &findings))
            break;
    scanner_return(scanner, place);
    if (spacing_is_sheet(shape->spacing))
        shape->empty_rows =
            findings.separator_lines + (shape->spacing.separator == '\t' ? findings.tab_lines : 0);
    if (!shape->heading.exists)
        shape->rows = shape->filled_rows + shape->empty_rows;
    if (!shape->format)
        shape->format = format_showing(findings.present, has_count);
    return !scanner->input.failed;
}
