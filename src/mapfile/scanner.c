#include "mapfile/scanner.h"

#include "mapfile/quote.h"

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
