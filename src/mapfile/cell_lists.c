#include "mapfile/cell_lists.h"

#include "mapfile/quotes.h"

enum { LONGEST_SAMPLE = 64 };

/* Moves past a list's cell and the comma after it, and gives the cell's own place. */
static bool pass_cell(Lexer *lexer, Lexer *cell)
{
    lexer_skip_layout(lexer);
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

bool is_map_list(Lexer *lexer)
{
    const Lexer saved = *lexer;
    const char before = lexer_previous(lexer, lexer->at);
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

static bool pass_closer(Lexer *lexer)
{
    lexer_skip_layout(lexer);
    if (lexer_peek(lexer, 0) == ',') {
        lexer->at++;
        lexer_skip_layout(lexer);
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

void take_list(Lexer *lexer)
{
    const char before = lexer_previous(lexer, lexer->at);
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
    if (lexer->input->digits && !lexer->input->failed)
        lexer->closing = closing_ahead(lexer);
}
