#include "check/offer.h"

#include "base/utf8.h"
#include "search/trace.h"

enum { MOST_PASTED_BYTES = 640, MOST_PASTED_COLUMNS = 70 };

/* A line of shell, which goes on after a backslash where it would be too wide. */
typedef struct {
    FILE *out;
    int column;
} ShellLine;

/* An input, and where the stepper can find it. */
typedef struct {
    const Document *input;
    const Buffer *text;
    const char *saved; /* or NULL */
    int case_number;
} Offer;

static void add_words(ShellLine *line, const char *words)
{
    const int width = utf8_width(words);

    if (line->column == 0) {
        line->column = fprintf(line->out, "%*s", PAGE_INDENT, "");
    } else if (line->column + 1 + width + (int)strlen(" \\") > PAGE_WIDTH) {
        fprintf(line->out, " \\\n%*s", 2 * PAGE_INDENT, "");
        line->column = 2 * PAGE_INDENT;
    } else {
        line->column += fprintf(line->out, " ");
    }
    fputs(words, line->out);
    line->column += width;
}

static void add_path(ShellLine *line, const char *path)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789./_-";
    const char *quote = path[strspn(path, plain)] ? "'" : "";
    const Text shown = text_foreign(path);
    Text word = text_new(LANGUAGE_ENGLISH);

    /* A bare name could be taken for an option, or for a command such as solve. */
    text_add(&word, "%s%s", quote, *path == '-' || !strpbrk(path, "./") ? "./" : "");
    for (const char *byte = shown.bytes; *byte; byte++)
        text_add(&word, *byte == '\'' ? "'\\'%c" : "%c", *byte);
    text_add(&word, "%s", quote);
    add_words(line, word.bytes);
}

static void add_piped_input(ShellLine *line, const Buffer *text)
{
    add_words(line, "printf '%s\\n'");
    for (const char *row = buffer_string(text); *row; row += strcspn(row, "\n") + 1) {
        Text word = text_new(LANGUAGE_ENGLISH);
        text_add(&word, "'%.*s'", (int)strcspn(row, "\n"), row);
        add_words(line, word.bytes);
    }
}

static void print_command(const Page *page, const Offer *offer, const Mistake *mistake)
{
    ShellLine line = {page->out, 0};
    Text command = text_new(LANGUAGE_ENGLISH);

    text_add(&command, offer->saved ? "floodstep" : "| floodstep");
    if (offer->case_number > 1)
        text_add(&command, " --case %d", offer->case_number);
    if (mistake)
        text_add(&command, " --mistake %s", mistake->name);
    if (!offer->saved)
        add_piped_input(&line, offer->text);
    add_words(&line, command.bytes);
    if (offer->saved)
        add_path(&line, offer->saved);
    fputc('\n', page->out);
}

static bool can_be_offered(const Offer *offer)
{
    bool is_small = offer->text->length <= MOST_PASTED_BYTES;

    for (int i = 0; i < offer->input->count; i++)
        is_small &= offer->input->cases[i].map.columns <= MOST_PASTED_COLUMNS;
    return is_small || offer->saved;
}

/* The stepper makes each mistake in one way, which need not go wrong where the student's does. */
static bool find_whether_shown(const Offer *offer, const Mistake *mistake, bool *shown)
{
    const Map *map = &offer->input->cases[offer->case_number - 1].map;
    Outcome right;
    Outcome wrong;

    if (!outcome_of(map, algorithm_of(mistake->method), &right) ||
        !outcome_of(map, mistake_algorithm(mistake, 0), &wrong))
        return false;
    *shown = can_be_offered(offer) &&
             (wrong.answer != right.answer || wrong.peak > map_cells(map) + right.peak);
    return true;
}

static bool offer_other_map(const Page *page, const Format *format, const Mistake *mistake)
{
    bool has_memory = true;
    bool shown = false;

    for (int i = 0; has_memory && !shown && plan_stage(format, i) < STAGE_RANDOM; i++) {
        Document input;
        Buffer text = {0};
        const Offer offer = {&input, &text, NULL, 1};
        has_memory = plan_draw(&input, format, 0, i) && transcribe_input(&text, &input) &&
                     find_whether_shown(&offer, mistake, &shown);
        if (shown) {
            page_heading(page, TINT_BOLD,
                         "See the mistake beside the right search, on a map made for it:");
            print_command(page, &offer, mistake);
        }
        document_free(&input);
        buffer_free(&text);
    }
    return has_memory;
}

static bool offer_side_by_side(const Page *page, const Offer *offer, const Mistake *mistake)
{
    bool shown;

    if (!find_whether_shown(offer, mistake, &shown))
        return false;
    if (!shown)
        return offer_other_map(page, offer->input->format, mistake);
    page_heading(page, TINT_BOLD, "See the mistake beside the right search:");
    print_command(page, offer, mistake);
    return true;
}

static void offer_input(const Page *page, const Offer *offer)
{
    page_heading(page, TINT_BOLD,
                 offer->saved ? N_("The input is saved. Step through it:")
                              : N_("Step through this input:"));
    if (can_be_offered(offer))
        print_command(page, offer, NULL);
    else
        page_note(page, "It is too large to paste. Check again with --save FILE to get all of it.");
}

bool offer_stepper(const Page *page, const Check *check, const char *saved)
{
    const Trial *failure = &check->failure;
    const Offer offer = {&failure->input, &check->input, saved,
                         max_int(failure->grade.case_number, 1)};
    const Mistake *first = check->diagnosis.suspects[0].mistake;
    bool is_pasted_below = false;

    if (first && !saved && !find_whether_shown(&offer, first, &is_pasted_below))
        return false;
    if (!is_pasted_below)
        offer_input(page, &offer);
    for (int i = 0; i < check->diagnosis.count; i++) {
        const Mistake *mistake = check->diagnosis.suspects[i].mistake;
        if (mistake && !offer_side_by_side(page, &offer, mistake))
            return false;
    }
    return true;
}
