#include "mapfile/literals.h"

#include "mapfile/cell_lists.h"
#include "mapfile/quotes.h"

/* As lexer_previous, before a string's prefix, as in r"...", or the word return. */
static char before_string(const Lexer *lexer)
{
    const char *bytes = lexer->written.bytes;
    size_t at = lexer->at;

    if (at >= 7 && memcmp(bytes + at - 7, "return ", 7) == 0)
        return '=';
    return lexer_previous(lexer, at - (at > 0 && is_one_of(bytes[at - 1], "rbfuL@")));
}

/* Whether a string that runs on past its line starts a map. */
static bool opens_map_string(const Lexer *start, Content content)
{
    const char before = before_string(start);
    const uint8_t quote = opening_quote(start);
    const bool is_tagged = lexer_peek(start, 0) == '`' && is_alphanumeric(before);

    if (is_tagged)
        return content >= CONTENT_COUNT;
    if (before && !is_one_of(before, "=:?," BRACKETS))
        return false;
    /* At the start of a line and followed by code, a quote closes a string. */
    const bool is_closer =
        !before && is_one_of(lexer_peek(start, strlen(quotes[quote].open)), ";,).");
    return content >= CONTENT_BLANK || (quotes[quote].spans_lines && !is_closer);
}

/* A size or a count that a spreadsheet has quoted, and perhaps padded, looks like a row of digits.
 */
static bool starts_quoted_numbers(const Lexer *start, Lexer after)
{
    if (!start->input->digits || start->state.continues || before_string(start))
        return false;
    while (lexer_peek(&after, 0) && !opening_quote(&after))
        after.at++;
    return lexer_sees(&after, "\"\"") ||
           (opening_quote(&after) && lexer_content(start) == CONTENT_SIZE);
}

static bool is_map_string(const Lexer *start, Lexer after, StringSummary string)
{
    const char before = before_string(start);
    const bool is_in_sheet = !before && string.is_one_cell && lexer_peek(&after, 0) == ',' &&
                             lexer_peek(&after, 1) > ' ';

    if (!string.is_closed)
        return opens_map_string(start, string.content);
    lexer_skip_spaces(&after);
    if ((lexer_peek(&after, 0) == ':' || starts_quoted_numbers(start, after)) &&
        !string.has_newlines)
        return false;
    if (start->state.continues && !is_in_sheet &&
        (!before || is_one_of(before, ",+[{/" QUOTE_MARKS)))
        return true;
    if (string.has_newlines)
        return string.content >= CONTENT_COUNT && before != '+';
    /* To start at a row after a comma would leave out the rows before it. */
    return !string.is_one_cell && string.content >= CONTENT_SIZE &&
           (!before || is_one_of(before, "=:?" BRACKETS) ||
            (before == ',' && string.content == CONTENT_SIZE));
}

/* Passes a block comment, or as much of it as is on this line. */
static bool skip_block_comment(Lexer *lexer)
{
    if (!lexer_sees(lexer, "/*"))
        return false;
    lexer->at += 2;
    while (lexer->at < lexer->end && !lexer_sees(lexer, "*/"))
        lexer->at++;
    lexer->at += lexer->at < lexer->end ? 2 : 0;
    return true;
}

static bool sees_comment(const Lexer *lexer)
{
    return lexer_sees(lexer, "//") || lexer_peek(lexer, 0) == '#';
}

bool find_literal(Lexer *lexer, bool in_code)
{
    while (lexer->at < lexer->end && !(in_code && sees_comment(lexer))) {
        const char character = lexer_peek(lexer, 0);
        if (in_code && skip_block_comment(lexer))
            continue;
        if (opening_quote(lexer)) {
            Lexer after = *lexer;
            const StringSummary string = pass_string(&after);
            if (is_map_string(lexer, after, string))
                return true;
            lexer->at = after.at;
            lexer->state.continues = false;
            continue;
        }
        if (is_one_of(character, BRACKETS) && is_map_list(lexer))
            return true;
        lexer->state.continues &= !is_one_of(character, ";=:");
        lexer->state.has_newlines &= is_one_of(character, " \t+");
        lexer->at += lexer->at < lexer->end;
    }
    return false;
}

bool resume_string(Lexer *lexer)
{
    Lexer rest = *lexer;

    while (rest.at < rest.end && !is_one_of(lexer_peek(&rest, 0), QUOTE_MARKS "\\"))
        rest.at++;
    if (rest.at == rest.end || rest.at == lexer->at)
        return false;
    const char last = rest.written.bytes[rest.at - 1];
    const Content content =
        content_of(lexer->input->digits, rest.written.bytes + lexer->at, rest.at - lexer->at);
    bool resumes = sees_newline(&rest) && content >= CONTENT_COUNT;
    if (opening_quote(&rest) && content >= CONTENT_SIZE && !is_spacing(last) &&
        !is_one_of(last, "f=(")) {
        rest.at += strlen(quotes[opening_quote(&rest)].open);
        resumes = !is_alphanumeric(lexer_peek(&rest, 0)) && lexer_content(&rest) != CONTENT_ROW;
    }
    lexer->state.quote = resumes ? RESUMED : 0;
    return resumes;
}

static void skip_any(Lexer *lexer, const char *set)
{
    while (is_one_of(lexer_peek(lexer, 0), set))
        lexer->at++;
}

/* After a comma or a plus sign: a variable where a row should be. */
static bool sees_variable(Lexer rest, bool is_added)
{
    skip_any(&rest, " \t[.*");
    Lexer name = rest;
    while (is_alphanumeric(lexer_peek(&name, 0)) || lexer_peek(&name, 0) == '_')
        name.at++;
    if (name.at == rest.at || opening_quote(&name))
        return false;
    const bool is_cell = name.at == rest.at + 1 && lexer_peek(&rest, 0) < 'a';
    return is_added || (!is_digit(lexer_peek(&rest, 0)) && !is_cell && !lexer_sees(&rest, "NULL") &&
                        is_one_of(lexer_peek(&name, 0), ",]}"));
}

/* Only running the program would tell what "#" * 5, or a variable among the rows, stands for. */
static void refuse_computed_rows(Lexer rest)
{
    skip_any(&rest, " \t");
    const bool is_element = lexer_peek(&rest, 0) == ',' && !rest.state.has_newlines;
    skip_any(&rest, " \t]");
    const bool is_added = lexer_peek(&rest, 0) == '+';
    const bool is_repeated =
        (lexer_sees(&rest, "*") && !lexer_sees(&rest, "*/")) || lexer_sees(&rest, ".repeat");

    if (is_element || is_added) {
        rest.at++;
        lexer_skip_spaces(&rest);
    }
    if (is_repeated || ((is_element || is_added) && sees_variable(rest, is_added)))
        lexer_fail(&rest,
                   N_("this code computes a part of the map; expected every row written out"));
}

/* After a closing quote: opens the next string if the same line of the map goes on in it. */
static bool join_next_string(Lexer *lexer)
{
    const Lexer saved = *lexer;

    lexer_skip_layout(lexer);
    if (lexer_peek(lexer, 0) == '+') {
        lexer->at++;
        lexer_skip_layout(lexer);
    }
    const bool is_joined = opening_quote(lexer);
    Lexer next = *lexer;
    if (is_joined && (lexer->state.has_newlines || pass_string(&next).has_newlines)) {
        open_string(lexer);
        return true;
    }
    lexer_return(lexer, &saved);
    if (is_joined)
        lexer->form = FORM_JOINED;
    return false;
}

/* Returns false where the line of the map ends. */
static bool take_escape(Lexer *lexer)
{
    const char letter = lexer_peek(lexer, 1);

    if (sees_newline(lexer)) {
        while (lexer_sees(lexer, "\\r\\r") || lexer_sees(lexer, "\\r\\n"))
            lexer->at += 2;
        lexer->at += 2;
        lexer->state.has_newlines = true;
        return false;
    }
    if (!letter) {
        lexer->at++;
        return lexer->length > 0 && lexer_next_line(lexer);
    }
    lexer_put(lexer, letter == 't' ? '\t' : '\\');
    lexer->at += is_one_of(letter, "t\\" QUOTE_MARKS) ? 2 : 1;
    return true;
}

static void take_string(Lexer *lexer)
{
    lexer->form = FORM_STRING;
    for (bool goes_on = true; goes_on && !lexer->input->failed;) {
        const size_t closer = closing_quote(lexer);
        lexer_advance_output(lexer, 0);
        if (closer) {
            lexer->at += closer;
            lexer->state.quote = 0;
            refuse_computed_rows(*lexer);
            goes_on = lexer->length > 0 && join_next_string(lexer);
        } else if (lexer_peek(lexer, 0) == '\\') {
            goes_on = take_escape(lexer);
        } else if ((goes_on = lexer->at < lexer->end)) {
            lexer_put(lexer, lexer_peek(lexer, 0));
            lexer->at++;
        }
    }
    if (lexer->at == lexer->end && lexer->state.quote == RESUMED)
        lexer->state.quote = 0;
}

void take_literal(Lexer *lexer)
{
    if (!lexer->state.quote && opening_quote(lexer))
        open_string(lexer);
    if (lexer->state.quote) {
        take_string(lexer);
    } else {
        take_list(lexer);
        refuse_computed_rows(*lexer);
    }
    lexer->state.continues = lexer->at < lexer->end || lexer->state.has_newlines;
}
