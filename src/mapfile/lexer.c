#include "mapfile/lexer.h"

#include "mapfile/lookalikes.h"

enum { MOST_LINES_AHEAD = 8 };

bool lexer_sees(const Lexer *lexer, const char *text)
{
    for (size_t i = 0; text[i]; i++)
        if (lexer_peek(lexer, i) != text[i])
            return false;
    return true;
}

void lexer_skip_spaces(Lexer *lexer)
{
    const char *bytes = lexer->written.bytes;
    char ascii[LONGEST_LOOKALIKE];

    for (const char *next = bytes + lexer->at; lexer->at < lexer->end;
         lexer->at = (size_t)(next - bytes))
        if (take_as_ascii(&next, bytes + lexer->end, ascii) > 0 && !is_space(*ascii))
            break;
}

Content lexer_content(const Lexer *lexer)
{
    return content_of(lexer->input->digits, lexer->written.bytes + lexer->at,
                      lexer->end - lexer->at);
}

void lexer_start_line(Lexer *lexer)
{
    const char *bytes = lexer->written.bytes;
    size_t end = lexer->written.length;

    lexer->at = 0;
    lexer->end = end;
    while (end > 0 && is_space(bytes[end - 1]))
        end--;
    if (end < 2 || bytes[end - 2] != '*' || bytes[end - 1] != '/')
        return;
    /* Further stars are cells, unless there is nothing else. */
    lexer->end = strspn(bytes, " \t/*") >= end ? 0 : end - 2;
}

bool lexer_next_line(Lexer *lexer)
{
    const Lexer saved = *lexer;

    if (input_read_line(lexer->input, &lexer->written)) {
        lexer_start_line(lexer);
        return true;
    }
    lexer_return(lexer, &saved);
    return false;
}

char lexer_previous(const Lexer *lexer, size_t at)
{
    const char *bytes = lexer->written.bytes;

    while (at > 0 && (is_space(bytes[at - 1]) || (unsigned char)bytes[at - 1] >= 0x80))
        at--;
    if (at == 0 || (lexer->state.mark && strspn(bytes, " \t/*#-") >= at))
        return '\0';
    return bytes[at - 1];
}

void lexer_skip_layout(Lexer *lexer)
{
    lexer_skip_spaces(lexer);
    if (lexer_sees(lexer, "//") || lexer_sees(lexer, "# "))
        lexer->at = lexer->end;
    for (int i = 0; i < MOST_LINES_AHEAD && lexer->at == lexer->end && lexer_next_line(lexer);
         i++) {
        lexer_skip_spaces(lexer);
        while (lexer->state.mark && lexer_peek(lexer, 0) == lexer->state.mark)
            lexer->at++;
        lexer_skip_spaces(lexer);
    }
}

void lexer_return(Lexer *lexer, const Lexer *saved)
{
    *lexer = *saved;
    /* Reading on may have moved the bytes. */
    input_rewind(lexer->input, saved->written.start);
    if (!input_read_line(lexer->input, &lexer->written))
        lexer->at = lexer->end = 0;
}

void lexer_advance_output(Lexer *lexer, size_t count)
{
    if (lexer->sought >= lexer->length) {
        const size_t ahead = lexer->sought - lexer->length;
        lexer->origin = lexer->written.start;
        lexer->origin.wrapping.column = (uint32_t)(lexer->at + (ahead < count ? ahead : count));
    }
    lexer->length += count;
}

void lexer_put(Lexer *lexer, char byte)
{
    if (lexer->out && !buffer_append(lexer->out, &byte, 1))
        input_fail_memory(lexer->input);
    lexer_advance_output(lexer, 1);
}

void lexer_fail(Lexer *lexer, const char *english)
{
    if (!lexer->input->failed)
        text_tell(input_fail(lexer->input, lexer->written.start.lines + 1,
                             written_column(lexer->written, lexer->at)),
                  english);
}
