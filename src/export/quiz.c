#include "export/quiz.h"

#include "scene/narration.h"
#include "scene/why.h"

enum { FIRST_PUSHES = 5 };

static Exercise *add_exercise(Quiz *quiz, Language language)
{
    Exercise *exercise = &quiz->exercises[quiz->count++];

    exercise->question = exercise->answer = text_new(language);
    return exercise;
}

/* Questions call the runner by its symbol, so one sentence serves for a hedgehog and a person. */
static char runner_of(const Scene *scene)
{
    return scene->format->symbols[TILE_RUNNER];
}

static void list_entries(const Scene *truth, Range range, Text *text)
{
    for (int entry = range.begin; entry < range.end; entry++)
        text_add(text, entry > range.begin ? ", %s" : "%s",
                 cell_name(truth->map, trace_entry(truth->trace, RUNNER, entry).cell).bytes);
    if (range.begin == range.end)
        text_say(text, "There is none.");
}

static void ask_order(Exercise *exercise, const Scene *truth)
{
    text_say(&exercise->question,
             "Neighbours are tried up, down, left, right. Which cells does the search from %c "
             "push first? List up to %d in order, beginning with the start.",
             runner_of(truth), FIRST_PUSHES);
    list_entries(truth,
                 (Range){0, min_int(FIRST_PUSHES, trace_totals(truth->trace, RUNNER).pushes)},
                 &exercise->answer);
}

/* About the minute on show, if the race is still on then; otherwise about its middle. */
static void ask_frontier(Exercise *exercise, const Scene *truth, int shown)
{
    const int last = trace_outcome(truth->trace)->minute;
    const int minute = shown > 0 && shown < last ? shown : max_int(last / 2, 1);

    text_say(&exercise->question, truth->skin->question[RUNNER], minute);
    list_entries(truth, trace_level(truth->trace, RUNNER, minute), &exercise->answer);
}

/* The cell that the runner loses to the hazard most narrowly, or NO_CELL. */
static Cell closest_loss(const Scene *truth)
{
    const Trace *trace = truth->trace;
    Cell closest = NO_CELL;
    int least = NEVER;

    for (int entry = 0; entry < trace_totals(trace, RUNNER).pops; entry++) {
        const Entry from = trace_entry(trace, RUNNER, entry);
        const Neighbours around = map_neighbours(truth->map, from.cell);
        for (int move = 0; move < around.count; move++) {
            const Cell cell = around.at[move];
            if (cell == NO_CELL || trace_arrival(trace, RUNNER, cell) != NEVER)
                continue;
            const int hazard = trace_arrival(trace, HAZARD, cell);
            const int lateness = from.minute + 1 - hazard;
            if (hazard > 0 &&
                verdict_loses_race(rule_race(truth->map, cell, from.minute + 1, hazard)) &&
                lateness < least) {
                closest = cell;
                least = lateness;
            }
        }
    }
    return closest;
}

static bool ask_cell(Exercise *exercise, const Scene *truth, Cell cell)
{
    text_say(&exercise->question, "Can %c ever stand on %s? Explain with both tables.",
             runner_of(truth), cell_name(truth->map, cell).bytes);
    text_say(&exercise->answer, "No, it cannot.");
    text_space(&exercise->answer);
    return explain_cell(truth, cell, &exercise->answer);
}

static void say_answer(const Scene *scene, Text *text)
{
    text_say(text, "Answer: %s.",
             answer_name(scene->format, trace_outcome(scene->trace)->answer).digits);
    text_space(text);
}

static void ask_answer(Exercise *exercise, const Scene *truth)
{
    const Route *route = &truth->run->route;

    text_say(&exercise->question,
             "What is the answer: the minute of the escape, or %s? If there is an escape, draw a "
             "shortest route on the map.",
             truth->format->no_escape);
    say_answer(truth, &exercise->answer);
    if (route->length > 0)
        text_say(&exercise->answer, "One shortest route, shaded in the second table, is %s.",
                 route->letters);
}

static void ask_spare_time(Exercise *exercise, const Scene *truth)
{
    text_say(&exercise->question,
             "If there is an escape, how many minutes could %c have waited at the start? "
             "If there is none, what closed the last way, and when?",
             runner_of(truth));
    if (trace_outcome(truth->trace)->kind == OUTCOME_ESCAPED)
        narrate_review(truth, &exercise->answer);
    else
        narrate(truth, &exercise->answer);
}

static void ask_fault(Exercise *exercise, const Scene *shown)
{
    const Mistake *mistake = trace_traits(shown->trace)->mistake;

    if (mistake)
        text_say(&exercise->question, "What answer does a program with this mistake give? %s",
                 translate(exercise->question.language, mistake->cause));
    else
        text_say(&exercise->question,
                 "What answer does a program give if the search from %c uses a stack, not a queue?",
                 runner_of(shown));
    say_answer(shown, &exercise->answer);
    if (mistake)
        text_tell(&exercise->answer, mistake->cure);
}

bool quiz_compose(Quiz *quiz, const Scene *shown, const Scene *truth, Language language)
{
    const Cell lost = closest_loss(truth);

    quiz->count = 0;
    ask_order(add_exercise(quiz, language), truth);
    if (trace_outcome(truth->trace)->minute > 0)
        ask_frontier(add_exercise(quiz, language), truth, shown->moment.minute);
    if (lost != NO_CELL && !ask_cell(add_exercise(quiz, language), truth, lost))
        return false;
    ask_answer(add_exercise(quiz, language), truth);
    /* With no hazard, there is no limit to the wait. */
    if (trace_outcome(truth->trace)->answer == NO_ESCAPE ||
        (trace_outcome(truth->trace)->answer > 0 && scene_has_hazard(truth)))
        ask_spare_time(add_exercise(quiz, language), truth);
    if (!trace_traits(shown->trace)->is_right &&
        trace_outcome(shown->trace)->kind != OUTCOME_GAVE_UP)
        ask_fault(add_exercise(quiz, language), shown);
    return true;
}
