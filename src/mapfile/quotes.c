#include "mapfile/quotes.h"

#include "mapfile/lookalikes.h"

const Quote quotes[] = {
    [RESUMED + 1] = {"\"\"\"", "\"\"\"", true},
    {"'''", "'''", true},
    {"R\"(", ")\"", true},
    {"`", "`", true},
    {"\"", "\"", false},
    {"'", "'", false},
};

uint8_t opening_quote(const Lexer *lexer)
{
    for (int quote = RESUMED + 1; quote < COUNT(quotes); quote++)
        if (lexer_sees(lexer, quotes[quote].open))
            return (uint8_t)quote;
    return 0;
}

void open_string(Lexer *lexer)
{
    lexer->state.quote = opening_quote(lexer);
    lexer->at += strlen(quotes[lexer->state.quote].open);
}

size_t closing_quote(const Lexer *lexer)
{
    const uint8_t quote = lexer->state.quote == RESUMED ? opening_quote(lexer) : lexer->state.quote;

    return quote && lexer_sees(lexer, quotes[quote].close) ? strlen(quotes[quote].close) : 0;
}

bool sees_newline(const Lexer *lexer)
{
    return lexer_peek(lexer, 0) == '\\' && is_one_of(lexer_peek(lexer, 1), "nr");
}

/* Where cells are digits, "0110" is a row, and "7" may be the side of a square. */
bool is_one_cell(const Lexer *lexer, const char *bytes, size_t length)
{
    const Format *digits = lexer->input->digits;
    const char *cursor = bytes;
    char first[LONGEST_LOOKALIKE] = "";

    if (length == 0)
        return true;
    take_as_ascii(&cursor, bytes + length, first);
    if (!digits)
        return cursor == bytes + length || strspn(bytes, "-0123456789") >= length;
    if (*first == '-' && cursor < bytes + length)
        take_as_ascii(&cursor, bytes + length, first);
    return cursor == bytes + length && content_of(digits, bytes, length) != CONTENT_SIZE;
}

StringSummary pass_string(Lexer *lexer)
{
    Lexer string = *lexer;
    StringSummary summary = {.content = CONTENT_WORDS};

    open_string(&string);
    for (size_t start = string.at;;) {
        const bool is_last = string.at == string.end || closing_quote(&string);
        const bool is_escape = lexer_peek(&string, 0) == '\\';
        const size_t step = is_escape && lexer_peek(&string, 1) ? 2 : 1;
        if (is_last || sees_newline(&string) || (is_escape && step == 1)) {
            const char *line = string.written.bytes + start;
            summary.has_newlines |= sees_newline(&string);
            summary.is_one_cell =
                !summary.has_newlines && is_one_cell(lexer, line, string.at - start);
            summary.content =
                (Content)max_int((int)summary.content,
                                 (int)content_of(lexer->input->digits, line, string.at - start));
            start = string.at + step;
        }
        if (is_last)
            break;
        string.at += step;
    }
    summary.is_closed = string.at < string.end;
    lexer->at = string.at + closing_quote(&string);
    return summary;
}
