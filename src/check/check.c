#include "check/check.h"

#include "check/shrink.h"

static void relay_pulse(void *context)
{
    const Check *check = context;

    if (check->pulse)
        check->pulse(check);
}

static void tally(Check *check, const Trial *trial)
{
    check->cases += trial->input.count;
    if (trial->run.seconds > check->slowest_seconds)
        check->slowest_seconds = trial->run.seconds;
    if (trial->run.memory > check->peak_memory)
        check->peak_memory = trial->run.memory;
}

static void search(Check *check, Examiner *examiner)
{
    while (check->inputs < plan_length(check->format) && !examiner->failed) {
        Document input;
        examiner_expect(examiner, plan_draw(&input, check->format, check->seed, check->inputs++));
        Trial trial = examine(examiner, input);
        tally(check, &trial);
        if (trial.run.fault) {
            check->failure = trial;
            return;
        }
        trial_free(&trial);
    }
}

static void reduce(Check *check, Examiner *examiner)
{
    const Document *input = &check->failure.input;

    check->task = TASK_SHRINKING;
    check->out_of_budget = !shrink(examiner, &check->failure);
    check->shrink_runs = examiner->runs - check->inputs;
    check->is_erratic =
        !fault_of(examine_cases(examiner, input->format, input->cases, input->count));
}

static bool has_blown_up(const Check *check)
{
    const Fault fault = check->failure.run.fault;

    return plan_stage(check->format, check->inputs - 1) == STAGE_ROOMS &&
           fault != FAULT_WRONG_ANSWER && fault != FAULT_ENDLESS_OUTPUT;
}

/* Marking on pop changes no answer, so a blow-up is all the evidence that there can be. */
static void suspect_mark_on_pop(Diagnosis *diagnosis)
{
    diagnosis->suspects[diagnosis->count++] =
        suspect_of(&mistakes[MISTAKE_MARK_ON_POP],
                   N_("Your program gets through a small room and a long corridor, but blows up "
                      "in this room. Other mistakes can do that too."));
}

static void diagnose(Check *check, Examiner *examiner)
{
    const Probes probes = {.random = {check->seed}};

    check->task = TASK_NAMING;
    match_search_mistakes(examiner, &check->failure, probes, &check->diagnosis);
    match_io_mistakes(examiner, &check->failure, probes, &check->diagnosis);
    if (check->diagnosis.count == 0 && plan_stage(check->format, check->inputs - 1) == STAGE_TRAPS)
        question_the_command(examiner, &check->failure, probes, &check->diagnosis);
}

/* A runaway or a blow-up is not shrunk: each step could take as long as the whole search. */
static void investigate(Check *check, Examiner *examiner)
{
    if (has_blown_up(check)) {
        suspect_mark_on_pop(&check->diagnosis);
        return;
    }
    if (!fault_is_runaway(check->failure.run.fault))
        reduce(check, examiner);
    if (!check->is_erratic)
        diagnose(check, examiner);
}

bool check_run(Check *check, Text *error)
{
    Examiner examiner = {
        .program = {.command = check->command, .pulse = relay_pulse, .context = check},
        .format = check->format,
        .timeout = check->timeout,
        .error = error,
    };
    const Trial *failure = &check->failure;

    search(check, &examiner);
    if (!failure->run.fault)
        return !examiner.failed;
    check->first_cells = cells_in(&failure->input);
    investigate(check, &examiner);
    return !examiner.failed &&
           examiner_expect(&examiner, transcribe_input(&check->input, &failure->input) &&
                                          transcribe_answers(&check->expected, &failure->input));
}

void check_free(Check *check)
{
    trial_free(&check->failure);
    buffer_free(&check->input);
    buffer_free(&check->expected);
}
