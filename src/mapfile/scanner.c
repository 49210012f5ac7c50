#include "mapfile/scanner.h"

#include "base/utf8.h"

bool scanner_adopt(Scanner *scanner, RawLine raw)
{
    return line_parse(&scanner->line, raw, &scanner->scratch) || input_fail_memory(&scanner->input);
}

bool scanner_next(Scanner *scanner)
{
    for (RawLine raw; input_read_line(&scanner->input, &raw) && scanner_adopt(scanner, raw);) {
        if (scanner->line.kind != LINE_BLANK)
            return true;
        if (!scanner_skip(scanner))
            break;
    }
    scanner->line = (Line){.kind = LINE_END, .raw.start = scanner->input.next};
    return false;
}

void scanner_unread(Scanner *scanner)
{
    input_rewind(&scanner->input, scanner->line.raw.start);
}

bool scanner_skip(Scanner *scanner)
{
    scanner->skipped += scanner->input.next.offset - scanner->line.raw.start.offset;
    return scanner->skipped <= MOST_SKIPPED_BYTES ||
           scanner_fail(scanner, line_number(&scanner->line),
                        "too many notes, titles and skipped lines; the limit is 1 MiB a map");
}

/* Up to the closing quote. Two quotes stand for one. */
static bool append_quoted(Buffer *notes, const char *note, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (note[i] == '"' && (++i == length || note[i] != '"'))
            break;
        if (!buffer_append(notes, note + i, 1))
            return false;
    }
    return true;
}

bool scanner_keep_note(Scanner *scanner, Buffer *notes)
{
    size_t length;
    const char *note = line_note(&scanner->line, &length);

    if (!scanner_skip(scanner))
        return false;
    const bool kept = line_is_quoted_note(&scanner->line) ? append_quoted(notes, note, length)
                                                          : buffer_append(notes, note, length);
    return (kept && buffer_append(notes, "\n", 1)) || input_fail_memory(&scanner->input);
}

Place scanner_place(const Scanner *scanner)
{
    return (Place){scanner->input.next, scanner->skipped};
}

void scanner_return(Scanner *scanner, Place place)
{
    input_rewind(&scanner->input, place.bookmark);
    scanner->skipped = place.skipped;
}

/* An editor does not show the byte order mark, so columns and quotes leave it out. */
static const char *visible_start(const Line *line)
{
    const bool marked = line->raw.length >= 3 && memcmp(line->raw.bytes, UTF8_MARK, 3) == 0;

    return line->raw.bytes + (marked ? 3 : 0);
}

static size_t line_column(const Line *line, size_t index)
{
    const char *origin = line_origin(line, index);
    size_t column = 1;

    for (const char *cursor = visible_start(line); cursor < origin; column++)
        take_character(&cursor, origin);
    return column;
}

Text line_character(const Line *line, size_t index)
{
    const char *start = line_origin(line, index);
    const char *end = start;
    const uint32_t character = take_character(&end, line->raw.bytes + line->raw.length);
    Text text = text_new(LANGUAGE_ENGLISH);
    char bytes[UTF8_MAX];

    if (character == UTF8_INVALID && end == start + 1)
        text_add(&text, "0x%02X", (unsigned char)*start);
    else if (is_control(character) || character_width(character) == 0)
        text_add(&text, "U+%04X", (unsigned)character);
    else
        text_add(&text, "'%.*s'", (int)utf8_put(character, bytes), bytes);
    return text;
}

/* Appends two lines: the text around that place, and a caret under it. */
static void line_quote(const Line *line, size_t index, Text *message)
{
    enum { REACH = 30 };
    const char *origin = line_origin(line, index);
    const char *start = index > REACH ? line_origin(line, index - REACH) : visible_start(line);
    const char *end = line_origin(line, index + REACH);
    Text before = text_new(LANGUAGE_ENGLISH);

    if (index > REACH)
        text_add(&before, "[...] ");
    text_add_foreign(&before, start, (size_t)(origin - start));
    text_add(message, "\n    %s", before.bytes);
    text_add_foreign(message, origin, (size_t)(end - origin));
    if (index + REACH < line->length)
        text_add(message, " [...]");
    text_add(message, "\n    %*s^", utf8_width(before.bytes), "");
}

bool scanner_fail_at(Scanner *scanner, size_t index, const char *english, ...)
{
    const Line *line = &scanner->line;
    Text *error = input_fail(&scanner->input, line_number(line), line_column(line, index));
    va_list arguments;

    va_start(arguments, english);
    text_say_list(error, english, arguments);
    va_end(arguments);
    line_quote(line, index, error);
    return false;
}

bool scanner_fail(Scanner *scanner, long long line, const char *english, ...)
{
    va_list arguments;

    va_start(arguments, english);
    text_say_list(input_fail(&scanner->input, line, 0), english, arguments);
    va_end(arguments);
    return false;
}

void scanner_warn(const Scanner *scanner, long long line, const char *english, ...)
{
    const Listener *listener = &scanner->input.source.listener;
    Text warning = text_new(scanner->input.error->language);
    va_list arguments;

    if (!listener->warn)
        return;
    input_locate(&scanner->input, &warning, line, 0);
    text_say(&warning, "warning: ");
    va_start(arguments, english);
    text_say_list(&warning, english, arguments);
    va_end(arguments);
    listener->warn(listener->context, &warning);
}
