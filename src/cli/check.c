#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/atomic.h"
#include "base/path.h"
#include "check/report.h"
#include "cli/command.h"
#include "cli/progress.h"
#include "cli/streams.h"

enum { DEFAULT_SEED = 1 };

typedef struct {
    ProgressLine line;
    Language language;
} Meter;

/* Each takes the number of the input, and how many there are. */
static const char *const stage_labels[STAGE_COUNT] = {
    [STAGE_TRAPS] = N_("input %d of %d: maps aimed at known mistakes"),
    [STAGE_CONTROLS] = N_("input %d of %d: small rooms and a corridor"),
    [STAGE_ROOMS] = N_("input %d of %d: open rooms"),
    [STAGE_RANDOM] = N_("input %d of %d: small random maps"),
    [STAGE_BATCHES] = N_("input %d of %d: several cases at once"),
    [STAGE_FULL_SIZE] = N_("input %d of %d: the judge's full size"),
};

static void on_pulse(const Check *check)
{
    Meter *meter = check->context;

    if (!progress_is_due(&meter->line))
        return;
    Text text = text_new(meter->language);
    if (check->task == TASK_SEARCHING)
        text_say(&text, stage_labels[plan_stage(check->format, check->inputs - 1)], check->inputs,
                 plan_length(check->format));
    else if (check->task == TASK_SHRINKING)
        text_say(&text, "found a fault; shrinking its input (cells left: %s)",
                 grouped(cells_in(&check->failure.input)).digits);
    else
        text_say(&text, "found a fault; comparing it with the known mistakes");
    progress_show(&meter->line, &text);
}

static bool wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR");

    return takes_escape_codes(STDOUT_FILENO) && !(refusal && *refusal);
}

/* The report is printed even if the file cannot be written: it may have taken a minute to get. */
static Status conclude(const Options *options, const Check *check, Text *error)
{
    const Page page = {stdout, options->language, wants_colour()};
    const bool has_fault = check->failure.run.fault != FAULT_NONE;
    const bool saves = has_fault && options->save;
    const bool saved =
        saves && write_atomically(options->save, document_write, &check->failure.input, error);
    const bool reported = options->json
                              ? report_in_json(stdout, check)
                              : report_in_words(&page, check, saved ? options->save : NULL);

    if (!reported)
        text_fail_memory(error);
    if (!reported || saved != saves)
        return STATUS_FAILED;
    return has_fault ? STATUS_FAULT_FOUND : STATUS_DONE;
}

/* The easiest file to name by accident is the student's own source. */
static bool saves_over_the_command(const Options *options)
{
    struct stat named;

    for (int i = 0; options->save && i < options->operand_count; i++)
        if (stat(options->operands[i], &named) == 0 && path_leads_to(options->save, &named))
            return true;
    return false;
}

static bool has_what_it_needs(const Options *options, Text *error)
{
    Text names = text_new(options->language);

    choices_list(format_name, ", ", &names);
    if (!options->format)
        return text_fail(error, "check needs --format, with one of: %s", names.bytes);
    if (saves_over_the_command(options))
        return text_fail(error, "--save would overwrite %s, which the command uses",
                         text_foreign(options->save).bytes);
    return options->operand_count > 0 ||
           text_fail(error, "check needs a command to run, such as: -- python3 fire.py");
}

static Status run_check(const Options *options, Text *error)
{
    Meter meter = {progress_new(), options->language};
    Check check = {
        .command = options->operands,
        .format = options->format,
        .seed = options->has_seed ? options->seed : DEFAULT_SEED,
        .timeout = options->timeout > 0 ? options->timeout : 0,
        .pulse = on_pulse,
        .context = &meter,
    };

    if (!has_what_it_needs(options, error))
        return fail_usage(options, error);
    const bool checked = check_run(&check, error);
    progress_clear(&meter.line);
    const Status status = checked ? conclude(options, &check, error) : STATUS_FAILED;
    check_free(&check);
    return status;
}

const Command check_command = {
    "check",
    "--format NAME [OPTION...] -- COMMAND...",
    N_("Find a small map that breaks your program, and name the mistake."),
    N_("It runs COMMAND, with no shell, on about 200 inputs in the judge's format. It shrinks the "
       "first one that fails, and compares the answers with those of the classic mistakes. A run "
       "may take 10 seconds, and more on a large input.\n\n"
       "    floodstep check --format boj4179 -- python3 fire.py\n\n"
       "The exit status is 0 if the program passes, 1 if it has a fault, and 2 if it could not be "
       "checked.\n\n"
       "This is no sandbox: the program can do anything that you can. Check only code that you "
       "trust."),
    run_check,
};
