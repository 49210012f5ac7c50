#include "check/diagnosis.h"

#include <ctype.h>

#include "solve/answer.h"

/* Debug output can be long, and each place where the answer might start is graded. */
enum { MOST_PLACES_SEARCHED = 40000 };

typedef struct {
    Examiner *examiner;
    const Trial *failure;
    Probes probes;
} Experiment;

typedef bool Expectation(const Experiment *experiment, const Trial *trial);

static bool holds_on_probes(const Experiment *experiment, const Format *format,
                            Expectation *expectation)
{
    Probes probes = experiment->probes;
    bool holds = true;
    Map map;

    while (holds && probes_are_few(&probes) &&
           probe_draw(experiment->examiner, &probes, format->problem, &map)) {
        Trial trial = examine_map(experiment->examiner, format, map);
        holds = !experiment->examiner->failed && expectation(experiment, &trial);
        trial_free(&trial);
    }
    return holds;
}

static bool always_holds(const Experiment *experiment, Expectation *expectation)
{
    return expectation(experiment, experiment->failure) &&
           holds_on_probes(experiment, experiment->examiner->format, expectation);
}

static bool is_right(const Experiment *experiment, const Trial *trial)
{
    (void)experiment;
    return trial->run.fault == FAULT_NONE;
}

static bool is_all_square(const Document *input)
{
    for (int i = 0; i < input->count; i++)
        if (input->cases[i].map.rows != input->cases[i].map.columns)
            return false;
    return true;
}

static bool swaps_the_size(const Experiment *experiment)
{
    const Document *input = &experiment->failure->input;
    Format swapped = *input->format;

    swapped.width_first = !swapped.width_first;
    return !is_all_square(input) &&
           !fault_of(examine_cases(experiment->examiner, &swapped, input->cases, input->count)) &&
           holds_on_probes(experiment, &swapped, is_right);
}

/* A program that stops early, or runs its answers together, is also right on each case alone. */
static bool answers_every_case(const Trial *trial)
{
    Tokens output = tokens_in(&trial->run.output);
    Claim claim;

    for (int i = 0; i < trial->input.count; i++)
        if (!claim_take(&output, trial->input.format, &claim))
            return false;
    return !tokens_remain(output);
}

/* A crash leaves no answers to count, so the same cases are tried in reverse. */
static bool can_read_several(const Experiment *experiment)
{
    const Trial *failure = experiment->failure;
    Document reversed = {.format = failure->input.format};

    if (failure->run.fault != FAULT_CRASH)
        return failure->grade.case_number > 1 && answers_every_case(failure);
    for (int i = failure->input.count - 1; i >= 0; i--)
        examiner_expect(experiment->examiner, add_copies(&reversed, &failure->input.cases[i], 1));
    Trial trial = examine(experiment->examiner, reversed);
    const bool answered = trial.run.fault <= FAULT_WRONG_ANSWER && answers_every_case(&trial);
    trial_free(&trial);
    return answered;
}

static bool keeps_state(const Experiment *experiment)
{
    const Document *input = &experiment->failure->input;

    if (input->count == 1 || !can_read_several(experiment))
        return false;
    for (int i = 0; i < input->count; i++)
        if (fault_of(examine_cases(experiment->examiner, input->format, &input->cases[i], 1)))
            return false;
    return true;
}

/* Where the right answers stand among a program's words. */
typedef enum { FOUND_NOWHERE, FOUND_BEFORE_MORE, FOUND_AT_THE_END } Found;

/* A prompt need not end in a space, so an answer may start after any punctuation. */
static void skip_to_next_place(Tokens *tokens)
{
    const Tokens word = tokens_take(tokens);
    size_t length = 1;

    while (length < word.length && isalnum((unsigned char)word.bytes[length - 1]))
        length++;
    *tokens = (Tokens){word.bytes + length, tokens->length + word.length - length};
}

static Found find_right_answers(const Experiment *experiment, const Trial *trial)
{
    Tokens rest = tokens_in(&trial->run.output);
    Found found = FOUND_NOWHERE;
    Grade grade;

    if (trial->run.fault > FAULT_WRONG_ANSWER)
        return found;
    for (int i = 0; i < MOST_PLACES_SEARCHED && tokens_remain(rest);
         i++, skip_to_next_place(&rest)) {
        if (!examiner_expect(experiment->examiner, grade_output(&trial->input, rest, &grade)))
            break;
        if (grade.objection == OBJECTION_NONE)
            return FOUND_AT_THE_END;
        if (grade.objection == OBJECTION_EXTRA)
            found = FOUND_BEFORE_MORE;
    }
    return found;
}

static bool ends_with_the_answer(const Experiment *experiment, const Trial *trial)
{
    return find_right_answers(experiment, trial) == FOUND_AT_THE_END;
}

static bool buries_the_answer(const Experiment *experiment, const Trial *trial)
{
    return trial->run.fault && find_right_answers(experiment, trial) != FOUND_NOWHERE;
}

/* More words after the answer count only if they always come: a search that goes on after it has
 * printed an escape is a different mistake. */
static bool prints_too_much(const Experiment *experiment)
{
    return always_holds(experiment, ends_with_the_answer) ||
           always_holds(experiment, buries_the_answer);
}

static bool differs_only_without_escape(const Experiment *experiment, const Trial *trial)
{
    const Buffer *word = &experiment->failure->run.output;
    const Buffer *output = &trial->run.output;
    int answer;

    if (!examiner_expect(experiment->examiner, find_answer(&trial->input.cases[0].map, &answer)))
        return false;
    if (answer != NO_ESCAPE)
        return trial->run.fault == FAULT_NONE;
    return trial->run.fault == FAULT_WRONG_ANSWER && tokens_remain(tokens_in(output)) &&
           output->length == word->length && memcmp(output->bytes, word->bytes, word->length) == 0;
}

static bool uses_the_wrong_word(const Experiment *experiment)
{
    return experiment->failure->input.count == 1 &&
           find_right_answers(experiment, experiment->failure) == FOUND_NOWHERE &&
           always_holds(experiment, differs_only_without_escape);
}

static const struct {
    bool (*is_borne_out)(const Experiment *experiment);
    const char *name, *cause, *cure, *evidence;
} io_mistakes[IO_MISTAKE_COUNT] = {
    {swaps_the_size, "width-height-swapped",
     N_("The two numbers of the size line are read in the wrong order."),
     N_("Swap them: boj5427 gives the width first, and the other judges the height."),
     N_("With those two numbers swapped in the input, your program is right on every map tried.")},
    {keeps_state, "state-kept-between-cases",
     N_("Something is left over from an earlier case: a queue, a table or a flag."),
     N_("Reset all of them at the start of each case, also after an early escape."),
     N_("Your program is right on each of these cases when it is given alone.")},
    {uses_the_wrong_word, "wrong-no-escape-word",
     N_("Where there is no escape, the program prints something other than the judge's word."),
     N_("Print the right output above, letter for letter."),
     N_("On every map tried, your program is right if there is an escape, and prints this if "
        "there is none.")},
    {prints_too_much, "stray-output",
     N_("The program prints more than its answer, such as a prompt or debug output."),
     N_("Remove the rest, or send it to standard error, which judges ignore."),
     N_("On every map tried, the right answer is there among the other text.")},
};

void match_io_mistakes(Examiner *examiner, const Trial *failure, Probes probes,
                       Diagnosis *diagnosis)
{
    const Experiment experiment = {examiner, failure, probes};

    for (int i = 0; i < IO_MISTAKE_COUNT; i++)
        if (io_mistakes[i].is_borne_out(&experiment))
            diagnosis->suspects[diagnosis->count++] =
                (Suspect){io_mistakes[i].name, io_mistakes[i].cause, io_mistakes[i].cure,
                          io_mistakes[i].evidence, .is_proven = true};
}

static bool crashes(const Experiment *experiment, const Trial *trial)
{
    (void)experiment;
    return trial->run.fault == FAULT_CRASH && trial->run.output.length == 0;
}

void question_the_command(Examiner *examiner, const Trial *failure, Probes probes,
                          Diagnosis *diagnosis)
{
    const Experiment experiment = {examiner, failure, probes};

    /* It would run away in the other formats too, and each would take that long. */
    if (fault_is_runaway(failure->run.fault))
        return;
    for (const Format *format = formats; format < formats + RACE_FORMAT_COUNT; format++)
        if (format != examiner->format && holds_on_probes(&experiment, format, is_right)) {
            diagnosis->fitting_format = format;
            return;
        }
    diagnosis->always_crashes = always_holds(&experiment, crashes);
}
