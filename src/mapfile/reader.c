#include "mapfile/reader.h"

#include <stdlib.h>

#include "mapfile/rows.h"
#include "mapfile/stray.h"

struct Reader {
    Scanner scanner;
    const Format *format;
    bool has_size_lines;
    long long cases;      /* read so far */
    long long promised;   /* by counts; 0 where there is none */
    long long count_line; /* of the latest count */
    long long first_counted;
};

/* What the lines between two maps have held. */
typedef struct {
    long long first_text, first_answer; /* line numbers, or 0 */
    long long semicolon_row;
    bool in_answer;
} Gap;

void case_free(Case *entry)
{
    map_free(&entry->map);
    buffer_free(&entry->notes);
}

Reader *reader_open(const Source *source, Text *error)
{
    Reader *reader = calloc(1, sizeof *reader);

    if (!reader) {
        text_fail_memory(error);
        return NULL;
    }
    reader->format = source->format;
    if (input_open(&reader->scanner.input, source, error))
        return reader;
    free(reader);
    return NULL;
}

void reader_close(Reader *reader)
{
    if (!reader)
        return;
    input_close(&reader->scanner.input);
    buffer_free(&reader->scanner.scratch);
    free(reader);
}

const Format *reader_format(const Reader *reader)
{
    return reader->format;
}

/* Titles have a limit, so a size line that has not come by then never will. */
static bool finds_size_line(Scanner *scanner)
{
    const Place start = scanner_place(scanner);
    const Line *line = &scanner->line;

    while (scanner->input.next.offset <= MOST_SKIPPED_BYTES + 64 && scanner_next(scanner))
        if (line->kind == LINE_SIZE || line->kind == LINE_NUMBERS)
            break;
    scanner_return(scanner, start);
    return line->kind == LINE_SIZE || line->kind == LINE_NUMBERS;
}

static size_t first_digit(const Line *line)
{
    return strcspn(line->text, "-0123456789");
}

static bool take_count(Reader *reader)
{
    Scanner *scanner = &reader->scanner;
    const Line *line = &scanner->line;

    if (reader->promised > reader->cases)
        return scanner_fail_at(scanner, first_digit(line),
                               "a second count after the one on line %lld; expected a size line "
                               "with two numbers",
                               reader->count_line);
    if (line->numbers[0] == 0)
        return scanner_fail_at(scanner, first_digit(line),
                               "a count of zero; expected at least one case");
    reader->first_counted = reader->cases;
    reader->promised = reader->cases + line->numbers[0];
    reader->count_line = line_number(line);
    return true;
}

/* A page of samples has a count under each title. */
static bool is_count(const Reader *reader, const Gap *gap)
{
    if (reader->scanner.line.kind != LINE_COUNT)
        return false;
    return reader->cases == 0 || (reader->has_size_lines && reader->promised == reader->cases &&
                                  gap->first_text && !gap->in_answer);
}

static bool is_verdict(const Reader *reader)
{
    const Line *line = &reader->scanner.line;
    Cells cells = cells_of(line, (Spacing){0});
    const char *word = line->text + cells.at;

    return line->kind != LINE_TEXT || spells(word, cells.end - cells.at, "YES") ||
           spells(word, cells.end - cells.at, reader->format->no_escape);
}

static void note_text(const Reader *reader, Gap *gap)
{
    const Line *line = &reader->scanner.line;

    if (!gap->first_text)
        gap->first_text = line_number(line);
    if (reader->cases == 0)
        return;
    if (line->text[cells_of(line, (Spacing){0}).at] == ';' && !gap->semicolon_row)
        gap->semicolon_row = line_number(line);
    gap->in_answer = line_heads_answer(line) || is_verdict(reader);
    if (gap->in_answer && !gap->first_answer)
        gap->first_answer = line_number(line);
}

static bool take_gap_line(Reader *reader, Gap *gap, Buffer *notes)
{
    Scanner *scanner = &reader->scanner;
    const Line *line = &scanner->line;

    if (line->kind == LINE_NOTE)
        return scanner_keep_note(scanner, notes);
    if (is_count(reader, gap))
        return take_count(reader);
    if (line->kind == LINE_NUMBERS && (reader->cases == 0 || reader->promised > reader->cases))
        return scanner_fail_at(scanner, first_digit(line),
                               "this is not a size; expected two numbers of 1 or more");
    if (line->kind >= LINE_COUNT)
        note_text(reader, gap);
    return scanner_skip(scanner);
}

/* Without a size line, the first row is the first thing that looks like one. */
static bool starts_map(const Reader *reader)
{
    const Line *line = &reader->scanner.line;

    if (reader->has_size_lines)
        return line->kind == LINE_SIZE;
    return reader->cases == 0 && (line->kind == LINE_TABS || line->kind == LINE_SEPARATORS ||
                                  is_mostly_symbols(line, NULL));
}

/* Reads up to and including the line that starts a map. Returns false if there is none. */
static bool cross_gap(Reader *reader, Gap *gap, Buffer *notes)
{
    while (scanner_next(&reader->scanner)) {
        if (starts_map(reader))
            return true;
        if (!take_gap_line(reader, gap, notes))
            break;
    }
    return false;
}

static bool finish(Reader *reader, const Gap *gap)
{
    Scanner *scanner = &reader->scanner;

    if (scanner->input.failed)
        return false;
    if (reader->cases == 0 && !gap->first_text && !reader->promised)
        return scanner_fail(scanner, 0, "the file is empty; expected a map");
    if (reader->cases == 0 && !reader->promised)
        return scanner_fail(scanner, gap->first_text,
                            "no map found; expected a size line, or rows of map symbols");
    if (reader->cases < reader->promised)
        return scanner_fail(scanner, reader->count_line,
                            "too few cases; expected %lld, as this count says, but found %lld",
                            reader->promised - reader->first_counted,
                            reader->cases - reader->first_counted);
    if (gap->semicolon_row)
        return scanner_fail(scanner, gap->semicolon_row,
                            "a row after the last map; expected a space after the ; of a note");
    if (gap->first_text)
        scanner_warn(scanner, gap->first_text, "ignored the text after the last case");
    return true;
}

static bool take_size(Reader *reader, Shape *shape)
{
    Scanner *scanner = &reader->scanner;
    const Line *line = &scanner->line;
    const long long *size = line->numbers;

    if (reader->promised && reader->cases == reader->promised)
        return scanner_fail_at(scanner, first_digit(line),
                               "too many cases; expected %lld, as line %lld says",
                               reader->promised - reader->first_counted, reader->count_line);
    if (size[0] == 0 || size[1] == 0)
        return scanner_fail_at(scanner, first_digit(line),
                               "a size of zero; expected two numbers of 1 or more");
    if (size[0] > MAP_MOST_CELLS / size[1])
        return scanner_fail_at(scanner, first_digit(line),
                               "this map is too large; the limit is %s cells",
                               grouped(MAP_MOST_CELLS).digits);
    shape->heading = (Heading){true, line->numbers_are_tabbed, line->empty_cells_before};
    shape->rows = (int)size[0];
    shape->columns = (int)size[1];
    return true;
}

static Shape transposed(Shape shape)
{
    const int rows = shape.rows;

    shape.rows = shape.columns;
    shape.columns = rows;
    return shape;
}

/* Reads the rows in that shape. With `final`, their text is let go as it is read. */
static bool read_map(Scanner *scanner, const Shape *shape, Case *next, bool final)
{
    if (!map_init(&next->map, shape->rows, shape->columns, shape->format->goal))
        return input_fail_memory(&scanner->input);
    if (final)
        input_release(&scanner->input);
    if (!read_rows(scanner, shape, &next->map, &next->notes))
        return false;
    if (final)
        input_hold(&scanner->input);
    return check_lines_below(scanner, shape) && check_markers(scanner, shape, &next->map);
}

/* Whether the first row has the width that the size line's other number would give it. */
static bool may_be_swapped(Scanner *scanner, const Shape *shape)
{
    const Place place = scanner_place(scanner);

    if (!shape->heading.exists || shape->rows == shape->columns)
        return false;
    if (spacing_is_sheet(shape->spacing))
        return true;
    while (scanner_next(scanner) && scanner->line.kind < LINE_COUNT)
        continue;
    const bool fits = cells_width(&scanner->line, shape->spacing).padded == (size_t)shape->rows;
    scanner_return(scanner, place);
    return fits;
}

/* Tries the size as written, then the other way round. Of two errors, the later one is kept. */
static bool read_either_way(Scanner *scanner, Shape *shape, Case *next)
{
    const Place place = scanner_place(scanner);
    const size_t notes_above = next->notes.length;

    if (read_map(scanner, shape, next, false))
        return true;
    const Text first_error = *scanner->input.error;
    const size_t first_reach = scanner->input.next.offset;
    map_free(&next->map);
    next->notes.length = notes_above;
    scanner->input.failed = false;
    scanner_return(scanner, place);
    *shape = transposed(*shape);
    if (read_map(scanner, shape, next, false)) {
        scanner_warn(scanner, shape->size_line,
                     "the size line has its numbers swapped; read as %d rows of %d cells",
                     shape->rows, shape->columns);
        return true;
    }
    if (scanner->input.next.offset <= first_reach)
        *scanner->input.error = first_error;
    return false;
}

static bool read_case(Reader *reader, Place above, Case *next)
{
    Scanner *scanner = &reader->scanner;
    Shape shape = {.format = reader->format, .size_line = line_number(&scanner->line)};

    if (!reader->has_size_lines)
        scanner_unread(scanner);
    else if (!take_size(reader, &shape))
        return false;
    if (!survey(scanner, &shape, reader->promised > 0))
        return false;
    if (!shape.heading.exists && shape.filled_rows == 0)
        return scanner_fail(scanner, shape.size_line,
                            "no map found; expected a size line, or rows of map symbols");
    if ((long long)shape.rows * shape.columns > MAP_MOST_CELLS)
        return input_fail_too_large(&scanner->input, shape.size_line);
    reader->format = shape.format;
    if (shape.heading.exists && shape.format->width_first)
        shape = transposed(shape);
    if (!check_lines_above(scanner, &shape, above))
        return false;
    return may_be_swapped(scanner, &shape) ? read_either_way(scanner, &shape, next)
                                           : read_map(scanner, &shape, next, true);
}

static ReadResult read_next(Reader *reader, Case *next)
{
    Scanner *scanner = &reader->scanner;
    Gap gap = {0};

    scanner->skipped = 0;
    input_hold(&scanner->input);
    const Place above = scanner_place(scanner);
    if (reader->cases == 0)
        reader->has_size_lines = finds_size_line(scanner);
    if (!cross_gap(reader, &gap, &next->notes))
        return finish(reader, &gap) ? READ_END : READ_FAILED;
    if (gap.first_answer)
        scanner_warn(scanner, gap.first_answer, "ignored what looks like an expected answer");
    if (!read_case(reader, above, next))
        return READ_FAILED;
    reader->cases++;
    return READ_CASE;
}

ReadResult reader_next(Reader *reader, Case *next)
{
    *next = (Case){0};
    const ReadResult result = read_next(reader, next);
    if (result == READ_FAILED)
        case_free(next);
    return result;
}
