#include "check/report.h"

#include <signal.h>

#include "check/repro_command.h"

enum { MOST_INPUT_LINES = 36, MOST_ERROR_LINES = 10 };

static const Excerpt of_output = {.head = 8, .tail = 3};

/* Each may take the number of a move. */
static const char *const objections[OBJECTION_COUNT] = {
    [OBJECTION_MISSING] = N_("An answer is missing."),
    [OBJECTION_UNREADABLE] = N_("The output is not in the form that the judge expects."),
    [OBJECTION_EXTRA] = N_("There is more output after the last answer."),
    [OBJECTION_ROUTE_LENGTH] = N_("The route does not have as many moves as the number above it."),
    [OBJECTION_ROUTE_TOO_LONG] = N_("The route has more moves than the map has cells."),
    [OBJECTION_ROUTE_LETTER] = N_("Move %d of the route is not U, D, L or R."),
    [OBJECTION_ROUTE_OFF_MAP] = N_("Move %d of the route leaves the map; stop on the border."),
    [OBJECTION_ROUTE_WALL] = N_("Move %d of the route runs into a wall."),
    [OBJECTION_ROUTE_CAUGHT] = N_("On move %d of the route, a monster can catch you."),
    [OBJECTION_ROUTE_ENDS_INSIDE] = N_("The route does not end on the border."),
};

static const struct {
    int number;
    const char *name;
    const char *meaning; /* or NULL */
} signals[] = {
    {SIGSEGV, "SIGSEGV",
     N_("That is often an index out of range, a full queue, or recursion without end.")},
    {SIGBUS, "SIGBUS", NULL},
    {SIGABRT, "SIGABRT",
     N_("That is often an uncaught exception, a failed assert, or a write past an array.")},
    {SIGFPE, "SIGFPE", N_("That is often a division by zero.")},
    {SIGILL, "SIGILL", NULL},
    {SIGTRAP, "SIGTRAP", NULL},
    {SIGKILL, "SIGKILL", N_("The system does that when it runs out of memory.")},
    {SIGTERM, "SIGTERM", NULL},
};

static void report_pass(const Page *page, const Check *check)
{
    Text text = text_new(page->language);

    text_say(&text, "Passed: right on all %d inputs.", check->inputs);
    page_paragraph(page, TINT_GREEN, 0, &text);
    page_note(page, "Maps:         %s, up to %d x %d", grouped(check->cases).digits,
              check->format->judge_side, check->format->judge_side);
    page_note(page, "Slowest run:  %.3f s", check->slowest_seconds);
    page_note(page, "Peak memory:  %.1f MiB", (double)check->peak_memory / (1 << 20));
    page_note(page, "A judge allows less time and memory. Another --seed tries other maps.");
}

static void explain_wrong_answer(Text *text, const Trial *failure)
{
    const Grade grade = failure->grade;

    if (failure->input.count > 1 && grade.objection != OBJECTION_EXTRA)
        text_say(text, "Case %d is the first that is wrong.", grade.case_number);
    if (objections[grade.objection]) {
        text_space(text);
        text_say(text, objections[grade.objection], grade.move);
    }
}

static void explain_crash(Text *text, const Trial *failure)
{
    const Execution *run = &failure->run;
    int known = 0;

    while (known < COUNT(signals) && signals[known].number != run->signal)
        known++;
    if (!run->signal) {
        text_say(text, "Your program ended with exit status %d; a judge wants 0.",
                 run->exit_status);
    } else if (known == COUNT(signals)) {
        text_say(text, "Your program was ended by signal %d.", run->signal);
    } else {
        text_say(text, "Your program was ended by signal %d, %s.", run->signal,
                 signals[known].name);
        if (signals[known].meaning)
            text_add(text, " %s", translate(text->language, signals[known].meaning));
    }
}

static void explain_timeout(Text *text, const Trial *failure)
{
    text_say(text, "Your program was stopped after %g s. --timeout changes that limit.",
             failure->timeout);
}

static void explain_memory(Text *text, const Trial *failure)
{
    (void)failure;
    text_say(text, "Your program took more than %s MiB.", grouped(CHECK_MOST_MEBIBYTES).digits);
}

static void explain_endless_output(Text *text, const Trial *failure)
{
    (void)failure;
    text_say(text, "Your program printed more than %d MiB.", CHECK_MOST_OUTPUT_MEBIBYTES);
}

static const struct {
    const char *headline;
    void (*explain)(Text *text, const Trial *failure);
} faults[FAULT_COUNT] = {
    [FAULT_WRONG_ANSWER] = {N_("Wrong answer on input %d of %d."), explain_wrong_answer},
    [FAULT_CRASH] = {N_("Crash on input %d of %d."), explain_crash},
    [FAULT_TIMEOUT] = {N_("Time-out on input %d of %d."), explain_timeout},
    [FAULT_MEMORY] = {N_("Runaway memory on input %d of %d."), explain_memory},
    [FAULT_ENDLESS_OUTPUT] = {N_("Endless output on input %d of %d."), explain_endless_output},
};

static void report_fault(const Page *page, const Check *check)
{
    const Fault fault = check->failure.run.fault;
    Text text = text_new(page->language);

    text_say(&text, faults[fault].headline, check->inputs, plan_length(check->format));
    page_paragraph(page, TINT_RED, 0, &text);
    text_clear(&text);
    faults[fault].explain(&text, &check->failure);
    page_paragraph(page, TINT_PLAIN, PAGE_INDENT, &text);
}

static void report_input(const Page *page, const Check *check)
{
    const Document *input = &check->failure.input;
    const int cells = cells_in(input);
    const bool is_whole = check->input.length <= (size_t)MOST_INPUT_LINES * MOST_INPUT_LINES;
    Excerpt excerpt = is_whole ? (Excerpt){.head = MOST_INPUT_LINES} : of_output;

    if (cells == check->first_cells)
        page_heading(page, TINT_BOLD, "Input:");
    else
        page_heading(page, TINT_BOLD,
                     check->out_of_budget
                         ? N_("Input, shrunk from %s cells to %s before the budget ran out:")
                         : N_("Input, shrunk from %s cells to %s:"),
                     grouped(check->first_cells).digits, grouped(cells).digits);
    excerpt.symbols = input->format;
    page_excerpt(page, &check->input, excerpt);
}

static void report_outputs(const Page *page, const Check *check)
{
    const Execution *run = &check->failure.run;
    const bool shows_route = check->format->prints_route && *check->expected.bytes == 'Y';

    page_heading(page, TINT_BOLD,
                 shows_route ? N_("Right output (any valid route will do):") : N_("Right output:"));
    page_excerpt(page, &check->expected, of_output);
    if (run->fault == FAULT_WRONG_ANSWER || run->output.length > 0) {
        page_heading(page, TINT_BOLD, "Your program's output:");
        page_excerpt(page, &run->output, of_output);
    }
    if (run->fault != FAULT_WRONG_ANSWER && run->errors.length > 0) {
        page_heading(page, TINT_BOLD, "The end of its standard error:");
        page_excerpt(page, &run->errors,
                     (Excerpt){.tail = MOST_ERROR_LINES, .keeps_long_lines = true});
    }
}

static void report_sentence(const Page *page, Tint tint, const char *english)
{
    Text text = text_new(page->language);

    if (english)
        text_tell(&text, english);
    page_paragraph(page, tint, PAGE_INDENT, &text);
}

static void report_suspect(const Page *page, const Suspect *suspect)
{
    page_heading(page, TINT_MAGENTA,
                 suspect->is_proven ? N_("Mistake: %s") : N_("Consistent with the mistake: %s"),
                 suspect->name);
    report_sentence(page, TINT_PLAIN, suspect->cause);
    report_sentence(page, TINT_PLAIN, suspect->remark);
    report_sentence(page, TINT_PLAIN, suspect->cure);
    report_sentence(page, TINT_FAINT, suspect->evidence);
}

static void report_diagnosis(const Page *page, const Check *check)
{
    const Diagnosis *diagnosis = &check->diagnosis;

    if (check->is_erratic) {
        page_heading(page, TINT_MAGENTA, "The fault comes and goes.");
        page_note(page, "Your program passed this input when it ran again. Look for a variable "
                        "that is never set, or an index out of range.");
    } else if (diagnosis->fitting_format) {
        page_heading(page, TINT_MAGENTA, "Your program seems to be for another judge.");
        page_note(page, "It is right on every map tried with --format %s.",
                  diagnosis->fitting_format->name);
    } else if (diagnosis->always_crashes) {
        page_heading(page, TINT_MAGENTA, "Your program crashes on every map tried.");
        page_note(page, "See that the command works by itself, and that it reads standard input.");
    } else if (diagnosis->count == 0) {
        page_heading(page, TINT_MAGENTA, "No known mistake matches.");
        page_note(page, "It is either a different one, or several at once.");
    } else if (diagnosis->count > 1) {
        page_heading(page, TINT_BOLD, "Several mistakes match, and no map tried tells them apart.");
    }
    for (int i = 0; i < diagnosis->count; i++)
        report_suspect(page, &diagnosis->suspects[i]);
}

bool report_in_words(const Page *page, const Check *check, const char *saved)
{
    if (!check->failure.run.fault) {
        report_pass(page, check);
        return true;
    }
    report_fault(page, check);
    report_input(page, check);
    report_outputs(page, check);
    report_diagnosis(page, check);
    /* The map is not to blame then, so there is nothing to see in it. */
    if (!saved && (check->diagnosis.fitting_format || check->diagnosis.always_crashes))
        return true;
    return print_repro_commands(page, check, saved);
}
