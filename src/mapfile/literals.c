#include "mapfile/literals.h"

#include "mapfile/lookalikes.h"

#define BRACKETS "[{("
#define QUOTE_MARKS "\"'`"

enum { MOST_LINES_AHEAD = 8, LONGEST_SAMPLE = 64 };

/* By Wrapping.quote, longest first. A string that was resumed ends at any quote. */
enum { RESUMED = 1 };
static const struct {
    const char *open, *close;
    bool spans_lines;
} quotes[] = {
    [RESUMED + 1] = {"\"\"\"", "\"\"\"", true},
    {"'''", "'''", true},
    {"R\"(", ")\"", true},
    {"`", "`", true},
    {"\"", "\"", false},
    {"'", "'", false},
};

static uint8_t opening_quote(const Lexer *lexer)
{
    for (int quote = RESUMED + 1; quote < COUNT(quotes); quote++)
        if (lexer_sees(lexer, quotes[quote].open))
            return (uint8_t)quote;
    return 0;
}

static void open_string(Lexer *lexer)
{
    lexer->state.quote = opening_quote(lexer);
    lexer->at += strlen(quotes[lexer->state.quote].open);
}

/* The length of the open string's closing quote if it is here, or else 0. */
static size_t closing_quote(const Lexer *lexer)
{
    const uint8_t quote = lexer->state.quote == RESUMED ? opening_quote(lexer) : lexer->state.quote;

    return quote && lexer_sees(lexer, quotes[quote].close) ? strlen(quotes[quote].close) : 0;
}

static bool sees_newline(const Lexer *lexer)
{
    return lexer_peek(lexer, 0) == '\\' && is_one_of(lexer_peek(lexer, 1), "nr");
}

/* What a string holds on the line where it opens. */
typedef struct {
    Content content; /* of its most map-like line */
    bool is_closed, has_newlines, is_one_cell;
} StringSummary;

/* Where cells are digits, "0110" is a row, and "7" may be the side of a square. */
static bool is_one_cell(const Lexer *lexer, const char *bytes, size_t length)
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

/* Moves past the string that opens here. */
static StringSummary pass_string(Lexer *lexer)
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

/* The last character before this place that is not a space; NUL at the start of a line. */
static char previous(const Lexer *lexer, size_t at)
{
    const char *bytes = lexer->written.bytes;

    while (at > 0 && (is_space(bytes[at - 1]) || (unsigned char)bytes[at - 1] >= 0x80))
        at--;
    if (at == 0 || (lexer->state.mark && strspn(bytes, " \t/*#-") >= at))
        return '\0';
    return bytes[at - 1];
}

/* The same, before a string's prefix, as in r"...", or the word return. */
static char before_string(const Lexer *lexer)
{
    const char *bytes = lexer->written.bytes;
    size_t at = lexer->at;

    if (at >= 7 && memcmp(bytes + at - 7, "return ", 7) == 0)
        return '=';
    return previous(lexer, at - (at > 0 && is_one_of(bytes[at - 1], "rbfuL@")));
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

/* Passes spaces, line ends with the next line's mark, and comments after code. */
static void skip_layout(Lexer *lexer)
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

/* Moves past a list's cell and the comma after it, and gives the cell's own place. */
static bool pass_cell(Lexer *lexer, Lexer *cell)
{
    skip_layout(lexer);
    *cell = *lexer;
    if (opening_quote(lexer)) {
        open_string(cell);
        if (!pass_string(lexer).is_closed)
            return false;
        cell->end = lexer->at - strlen(quotes[cell->state.quote].close);
    } else {
        while (lexer_peek(lexer, 0) && !is_one_of(lexer_peek(lexer, 0), " \t,]})" BRACKETS))
            lexer->at++;
        cell->end = lexer->at;
    }
    lexer_skip_spaces(lexer);
    lexer->at += lexer_peek(lexer, 0) == ',';
    return cell->state.quote || cell->end > cell->at;
}

/* Copies the first cells of the list that opens here, spaced. Returns how many, or 0 if it is a
 * list of something else. */
static int sample_list(Lexer *lexer, char sample[LONGEST_SAMPLE], size_t *length)
{
    const bool may_be_unquoted = lexer_peek(lexer, 0) != '(';
    int cells = 0;

    lexer->at++;
    for (Lexer cell; pass_cell(lexer, &cell); cells++) {
        const char *bytes = cell.written.bytes + cell.at;
        const size_t size = cell.end - cell.at;
        const bool is_name =
            !cell.state.quote && (!may_be_unquoted || (*bytes >= 'a' && *bytes <= 'z'));
        if (cells < 2 && (is_name || !is_one_cell(lexer, bytes, size)))
            return 0;
        if (*length + size >= LONGEST_SAMPLE)
            break;
        memcpy(sample + *length, bytes, size);
        *length += size;
        sample[(*length)++] = ' ';
    }
    return cells;
}

static bool is_map_list(Lexer *lexer)
{
    const Lexer saved = *lexer;
    const char before = previous(lexer, lexer->at);
    const bool follows_word =
        is_alphanumeric(before) && is_space(lexer->written.bytes[lexer->at - 1]);
    const Format *digits = lexer->input->digits;
    const bool continues = lexer->state.continues && (!before || is_one_of(before, ",[{/"));
    char sample[LONGEST_SAMPLE];
    size_t length = 0;
    const int cells = sample_list(lexer, sample, &length);

    lexer_return(lexer, &saved);
    if (cells == 0 || continues)
        return cells > 0;
    /* One cell in brackets is more often an index or an argument. */
    return (cells > 1 || !before || is_one_of(before, "[{")) && !follows_word && before != ',' &&
           content_of(digits, sample, length) >= (digits ? CONTENT_COUNT : CONTENT_ROW);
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

    skip_layout(lexer);
    if (lexer_peek(lexer, 0) == '+') {
        lexer->at++;
        skip_layout(lexer);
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

static bool pass_closer(Lexer *lexer)
{
    skip_layout(lexer);
    if (lexer_peek(lexer, 0) == ',') {
        lexer->at++;
        skip_layout(lexer);
    }
    const bool is_closer = is_one_of(lexer_peek(lexer, 0), "]})");
    lexer->at += is_closer;
    return is_closer;
}

/* Looks past a list of cells. */
static Closing closing_ahead(Lexer *lexer)
{
    const Lexer saved = *lexer;
    Closing closing = CLOSES_NOTHING;

    if (pass_closer(lexer)) {
        const bool has_comma = lexer_peek(lexer, 0) == ',';
        closing = has_comma && !pass_closer(lexer) ? CLOSES_LAYER : CLOSES_MAP;
    }
    lexer_return(lexer, &saved);
    return closing;
}

static void put_cell(Lexer *lexer, size_t start, size_t end)
{
    lexer->at = start;
    if (lexer->length > 0)
        lexer_put(lexer, ' ');
    for (; lexer->at < end; lexer->at++)
        lexer_put(lexer, lexer_peek(lexer, 0));
}

/* A short cut through cells as LeetCode writes them: a digit, perhaps in quotes, and a comma. */
static void take_plain_cells(Lexer *lexer)
{
    const size_t quoted = lexer_peek(lexer, 0) == '"';

    while (is_digit(lexer_peek(lexer, quoted)) && lexer_peek(lexer, 1 + 2 * quoted) == ',' &&
           (!quoted || (lexer_peek(lexer, 0) == '"' && lexer_peek(lexer, 2) == '"'))) {
        put_cell(lexer, lexer->at + quoted, lexer->at + quoted + 1);
        lexer->at += 1 + quoted;
    }
}

static void take_list(Lexer *lexer)
{
    const char before = previous(lexer, lexer->at);
    const bool is_nested =
        before ? is_one_of(before, "," BRACKETS) : lexer->written.start.lines > 0;

    lexer->form = is_nested ? FORM_NESTED_LIST : FORM_FLAT_LIST;
    lexer->at++;
    take_plain_cells(lexer);
    for (Lexer cell; !lexer->input->failed && pass_cell(lexer, &cell);) {
        const size_t next = lexer->at;
        if (cell.at == cell.end || is_space(lexer_peek(&cell, 0)))
            lexer_fail(&cell, lexer->input->digits
                                  ? N_("this cell is blank; expected a digit")
                                  : N_("this cell is blank; expected . for an open cell"));
        put_cell(lexer, cell.at, cell.end);
        lexer->at = next;
    }
    if (!is_one_of(lexer_peek(lexer, 0), "]})"))
        lexer_fail(lexer, N_("this list of cells does not end; expected a closing bracket"));
    lexer->at += lexer->at < lexer->end;
    refuse_computed_rows(*lexer);
    if (lexer->input->digits && !lexer->input->failed)
        lexer->closing = closing_ahead(lexer);
}

void take_literal(Lexer *lexer)
{
    if (!lexer->state.quote && opening_quote(lexer))
        open_string(lexer);
    if (lexer->state.quote)
        take_string(lexer);
    else
        take_list(lexer);
    lexer->state.continues = lexer->at < lexer->end || lexer->state.has_newlines;
}
