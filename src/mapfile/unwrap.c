#include "mapfile/unwrap.h"

#include "mapfile/literals.h"
#include "mapfile/lookalikes.h"

enum { MOST_TITLES_AHEAD = 8 };

/* The quick test that lets clean lines by. */
static bool may_be_wrapped(RawLine line)
{
    static const bool is_code[256] = {
        ['"'] = 1, ['\''] = 1, ['`'] = 1, ['\\'] = 1, ['/'] = 1, ['='] = 1,
        ['['] = 1, [']'] = 1,  ['{'] = 1, ['}'] = 1,  ['('] = 1, [')'] = 1,
    };
    const unsigned char *text = (const unsigned char *)line.bytes;
    bool has_code = false;

    for (size_t i = 0; i < line.length; i++)
        has_code |= is_code[text[i]];
    while (is_space((char)*text))
        text++;
    if (has_code || (*text != '#' && *text != '*'))
        return has_code || *text == '-' || *text >= 0x80;
    /* In "# . #", the spaces separate cells. */
    if (text[1] == ' ')
        return text[2] <= ' ' || (text[2] >= '0' && text[2] <= '9') || text[3] != ' ';
    return text[1] < ' ' || (text[1] >= '0' && text[1] <= '9') || text[1] >= 0x80;
}

/* Moves past the indentation and what could be a comment mark, and returns that or NUL. */
static char pass_mark(Lexer *lexer)
{
    lexer_skip_spaces(lexer);
    const char mark = lexer_peek(lexer, 0);
    if (mark == '#' || mark == '*') {
        lexer->at++;
        return mark;
    }
    if (!lexer_sees(lexer, "//") && !lexer_sees(lexer, "--"))
        return '\0';
    lexer->at += lexer_sees(lexer, "///") ? 3 : 2;
    return mark;
}

/* Whether the rest is one word of several characters. A lone one may be a row's second cell. */
static bool is_packed_row(Lexer rest)
{
    size_t characters = 0;
    char ascii[LONGEST_LOOKALIKE];

    lexer_skip_spaces(&rest);
    for (const char *next = rest.written.bytes + rest.at; rest.at < rest.end;
         rest.at = (size_t)(next - rest.written.bytes)) {
        const size_t count = take_as_ascii(&next, rest.written.bytes + rest.end, ascii);
        if (count > 0 && is_space(*ascii))
            break;
        if (count > 0 && is_one_of(*ascii, "\"'`\\"))
            return characters > 1;
        characters += count;
    }
    lexer_skip_spaces(&rest);
    return characters > 1 && rest.at == rest.end;
}

typedef enum { NOT_A_MARK, MAYBE_A_MARK, SURELY_A_MARK } MarkVerdict;

/* By the rest of its own line. # and * are cells too, so they need a size or a space after them. */
static MarkVerdict judge_mark(Lexer *lexer, char mark)
{
    const Lexer saved = *lexer;
    const Content content = lexer_content(lexer);
    const Format *digits = lexer->input->digits;
    const bool is_cell = is_symbol(digits, mark);

    if (content == CONTENT_SIZE)
        return SURELY_A_MARK;
    lexer_skip_spaces(lexer);
    const bool is_spaced = lexer->at > saved.at && lexer_peek(&saved, 0) != '\t';
    lexer->state = (Wrapping){.mark = mark};
    const bool has_literal = !saved.state.quote && (is_spaced || !is_cell) &&
                             ((!is_cell && resume_string(lexer)) || find_literal(lexer, false));
    lexer_return(lexer, &saved);
    if (has_literal)
        return SURELY_A_MARK;
    if (content == CONTENT_ROW)
        return !is_cell || (is_spaced && (digits || is_packed_row(*lexer))) ? SURELY_A_MARK
                                                                            : NOT_A_MARK;
    return MAYBE_A_MARK;
}

/* "#1" is a title, unless the map below it has the mark too. */
static bool mark_is_sure_below(Lexer *lexer, char mark)
{
    const Lexer saved = *lexer;
    MarkVerdict verdict = MAYBE_A_MARK;
    int bare_marks = 0; /* several are a map one cell wide */

    for (int i = 0; i < MOST_TITLES_AHEAD && verdict == MAYBE_A_MARK; i++) {
        bare_marks = lexer_content(lexer) == CONTENT_BLANK ? bare_marks + 1 : 0;
        if (bare_marks > 1 || !lexer_next_line(lexer))
            break;
        verdict = pass_mark(lexer) == mark ? judge_mark(lexer, mark) : NOT_A_MARK;
    }
    lexer_return(lexer, &saved);
    return verdict == SURELY_A_MARK;
}

static bool is_comment_mark(Lexer *lexer, char mark)
{
    const bool is_repeated = mark == lexer->state.mark;

    if (is_repeated && lexer->state.size_is_marked)
        return true;
    const MarkVerdict verdict = judge_mark(lexer, mark);
    if (verdict == MAYBE_A_MARK)
        return is_repeated || (!lexer->state.continues && mark_is_sure_below(lexer, mark));
    return verdict == SURELY_A_MARK;
}

static bool pass_block_opener(Lexer *lexer)
{
    size_t length = 2;

    if (!lexer_sees(lexer, "/*"))
        return false;
    while (lexer_peek(lexer, length) == '*')
        length++;
    /* Stars that run into a row are its cells. */
    lexer->at += lexer_peek(lexer, length) > ' ' ? 2 : length;
    return true;
}

static void take_off_comment_mark(Lexer *lexer)
{
    Wrapping *state = &lexer->state;

    lexer_skip_spaces(lexer);
    if (lexer->at == lexer->end) {
        lexer->at = 0;
        return;
    }
    const bool opens_block = pass_block_opener(lexer);
    char mark = (char)(opens_block ? ANY_MARK : pass_mark(lexer));
    if (!opens_block && (!mark || !is_comment_mark(lexer, mark))) {
        mark = '\0';
        lexer->at = 0;
    }
    state->size_is_marked = mark && ((mark == state->mark && state->size_is_marked) ||
                                     lexer_content(lexer) == CONTENT_SIZE);
    state->mark = mark;
}

/* "rows = [" or "];", but no row of wrong symbols such as "=====". */
static bool is_code(const char *bytes, size_t length)
{
    size_t brackets = 0;
    size_t letters = 0;
    size_t others = 0;
    char last = '\0';

    for (size_t i = 0; i < length; i++) {
        const bool is_bracket = is_one_of(bytes[i], "[]{}()");
        brackets += is_bracket;
        letters += is_alphanumeric(bytes[i]);
        others += !is_bracket && !is_one_of(bytes[i], " \t,;");
        if (!is_space(bytes[i]))
            last = bytes[i];
    }
    return (brackets > 0 && others == 0) || (letters > 0 && is_one_of(last, "=[{(") &&
                                             content_of(NULL, bytes, length) == CONTENT_WORDS);
}

/* Makes the line from the text between `start` and here, which it returns. */
static const char *take_text(Lexer *lexer, size_t start, Form form)
{
    const size_t end = lexer->at;

    lexer->at = start;
    lexer_advance_output(lexer, end - start);
    lexer->at = end;
    lexer->form = form;
    return lexer->written.bytes + start;
}

/* Two commas at the end are a spreadsheet's padding. */
static bool leaves_list_open(const char *code, size_t length)
{
    return is_one_of(code[length - 1], ",+[{") && (length < 2 || code[length - 2] != ',');
}

/* As take_text, where no literal is left on the written line. */
static const char *take_rest(Lexer *lexer, size_t start, bool in_code)
{
    const char *bytes = lexer->written.bytes;
    size_t last = lexer->at;

    while (last > start && is_space(bytes[last - 1]))
        last--;
    in_code |= is_code(bytes + start, last - start);
    if (last > start)
        lexer->state.continues &= in_code && leaves_list_open(bytes + start, last - start);
    else if (lexer->state.column > 0)
        lexer->state.continues = lexer->state.has_newlines;
    const char *text = take_text(lexer, start, in_code ? FORM_CODE : FORM_COMMENT);
    lexer->at = lexer->end;
    return text;
}

static bool sees_comment_among_rows(Lexer rest)
{
    lexer_skip_spaces(&rest);
    return rest.state.continues && (lexer_sees(&rest, "//") || lexer_sees(&rest, "# ")) &&
           lexer_content(&rest) == CONTENT_WORDS;
}

/* Notes may hold anything, and a code fence is no string. */
static bool is_exempt(Lexer rest)
{
    lexer_skip_spaces(&rest);
    return lexer_sees(&rest, ";") || lexer_sees(&rest, "\"; ") || lexer_sees(&rest, "```");
}

/* Returns the line's bytes where they stand as written, or NULL where they are in lexer->out. */
static const char *make_line(Lexer *lexer)
{
    const bool is_fresh = lexer->at == 0;

    if (is_fresh && !lexer->state.quote && is_exempt(*lexer)) {
        lexer->at = lexer->end = lexer->written.length;
        lexer->state.continues = false;
        return take_text(lexer, 0, FORM_WRITTEN);
    }
    if (is_fresh)
        take_off_comment_mark(lexer);
    const size_t start = lexer->at;
    if (!lexer->state.quote && !(is_fresh && resume_string(lexer))) {
        const bool in_code = !is_fresh || sees_comment_among_rows(*lexer);
        const bool found = find_literal(lexer, in_code);
        if (lexer->input->failed)
            return "";
        if (!found)
            return take_rest(lexer, start, in_code);
        if (start + strspn(lexer->written.bytes + start, " \t,+[]{}()") < lexer->at)
            return take_text(lexer, start, FORM_CODE);
    }
    take_literal(lexer);
    return NULL;
}

static const char *run(Lexer *lexer)
{
    Input *input = lexer->input;
    const size_t held = input->held;

    if (lexer->written.start.offset < held)
        input->held = lexer->written.start.offset;
    lexer->state = lexer->written.start.wrapping;
    lexer->at = lexer->state.column;
    lexer->end = lexer->written.length;
    if (lexer->at == 0)
        lexer_start_line(lexer);
    const char *bytes = make_line(lexer);
    input->held = held;
    lexer->state.column = lexer->at < lexer->end ? (uint32_t)lexer->at : 0;
    if (lexer->state.column)
        input_rewind(input, lexer->written.start);
    input->next.wrapping = lexer->state;
    return bytes;
}

bool unwrap_line(Input *input, RawLine *line, Buffer *scratch)
{
    if (wrapping_is_plain(line->start.wrapping) && !may_be_wrapped(*line))
        return true;
    Lexer lexer = {.input = input, .written = *line, .out = scratch};
    scratch->length = 0;
    const char *bytes = run(&lexer);
    *line = (RawLine){bytes ? bytes : buffer_string(scratch),
                      lexer.length,
                      line->start,
                      lexer.form,
                      lexer.state.mark,
                      lexer.closing};
    return !input->failed;
}

RawLine unwrap_origin(Input *input, RawLine line, size_t *index)
{
    if (line.form == FORM_WRITTEN)
        return line;
    /* The line is made again, on a copy: all of its text is still in memory. */
    Input copy = *input;
    Lexer lexer = {.input = &copy, .sought = *index, .origin = line.start};
    RawLine written;

    copy.failed = false;
    copy.at_end = true;
    input_rewind(&copy, line.start);
    if (!input_read_line(&copy, &lexer.written))
        return line;
    run(&lexer);
    input_rewind(&copy, lexer.origin);
    if (!input_read_line(&copy, &written))
        return line;
    *index = lexer.origin.wrapping.column;
    return written;
}
