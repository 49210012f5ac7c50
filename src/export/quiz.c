#include "export/quiz.h"

#include "scene/narration.h"
#include "scene/why.h"
#include "scene/words.h"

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

static void list_entries(const Scene *truth, int begin, int end, Text *text)
{
    for (int entry = begin; entry < end; entry++)
        text_add(text, entry > begin ? ", %s" : "%s",
                 cell_name(truth->map, worklist_cell(&truth->record->lists[RUNNER], entry)).bytes);
    if (begin == end)
        text_say(text, "There is none.");
}

static void ask_order(Exercise *exercise, const Scene *truth)
{
    text_say(&exercise->question,
             "Neighbours are tried up, down, left, right. Which cells does the search from %c "
             "push first? List up to %d in order, beginning with the start.",
             runner_of(truth), FIRST_PUSHES);
    list_entries(truth, 0, min_int(FIRST_PUSHES, truth->record->lists[RUNNER].done.pushes),
                 &exercise->answer);
}

/* About the minute on show, if the race is still on then; otherwise about its middle. */
static void ask_frontier(Exercise *exercise, const Scene *truth, int shown)
{
    const Worklist *list = &truth->record->lists[RUNNER];
    const int last = truth->record->outcome.minute;
    const int minute = shown > 0 && shown < last ? shown : max_int(last / 2, 1);

    text_say(&exercise->question, words_of(truth->format)->question[RUNNER], minute);
    list_entries(truth, worklist_count_before(list, minute),
                 worklist_count_before(list, minute + 1), &exercise->answer);
}

/* The cell that the runner loses to the hazard most narrowly, or NO_CELL. */
static Cell closest_loss(const Scene *truth)
{
    const Worklist *lists = truth->record->lists;
    Cell closest = NO_CELL;
    int least = NEVER;

    for (int entry = 0; entry < lists[RUNNER].done.pops; entry++) {
        const Neighbours around = map_neighbours(truth->map, worklist_cell(&lists[RUNNER], entry));
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Cell cell = around.at[direction];
            if (cell == NO_CELL || worklist_arrival(&lists[RUNNER], cell) != NEVER)
                continue;
            const int hazard = worklist_arrival(&lists[HAZARD], cell);
            const int lateness = worklist_minute(&lists[RUNNER], entry) + 1 - hazard;
            if (hazard > 0 && lateness >= 0 && lateness < least) {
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
    text_say(text, "Answer: %s.", answer_name(scene->format, scene->record->outcome.answer).digits);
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

static void ask_hindsight(Exercise *exercise, const Scene *truth)
{
    text_say(&exercise->question,
             "If there is an escape, how many minutes could %c have waited at the start? "
             "If there is none, what closed the last way, and when?",
             runner_of(truth));
    if (truth->record->outcome.kind == OUTCOME_ESCAPED)
        narrate_review(truth, &exercise->answer);
    else
        narrate(truth, &exercise->answer);
}

static void ask_fault(Exercise *exercise, const Exhibit *exhibit)
{
    const Mistake *mistake = exhibit_mistake(exhibit);

    if (mistake)
        text_say(&exercise->question, "What answer does a program with this mistake give? %s",
                 translate(exhibit->language, mistake->cause));
    else
        text_say(&exercise->question,
                 "What answer does a program give if the search from %c uses a stack, not a queue?",
                 runner_of(&exhibit->scene));
    say_answer(&exhibit->scene, &exercise->answer);
    if (mistake)
        text_tell(&exercise->answer, mistake->cure);
}

bool quiz_compose(Quiz *quiz, const Exhibit *exhibit, const Scene *truth)
{
    const Language language = exhibit->language;
    const Record *shown = exhibit->scene.record;
    const Cell lost = closest_loss(truth);

    quiz->count = 0;
    ask_order(add_exercise(quiz, language), truth);
    if (truth->record->outcome.minute > 0)
        ask_frontier(add_exercise(quiz, language), truth, exhibit->scene.moment.minute);
    if (lost != NO_CELL && !ask_cell(add_exercise(quiz, language), truth, lost))
        return false;
    ask_answer(add_exercise(quiz, language), truth);
    /* With no hazard, there is no limit to the wait. */
    if (truth->record->outcome.answer == NO_ESCAPE ||
        (truth->record->outcome.answer > 0 && scene_has_hazard(truth)))
        ask_hindsight(add_exercise(quiz, language), truth);
    if (!algorithm_is_sound(shown->algorithm) && shown->outcome.kind != OUTCOME_GAVE_UP)
        ask_fault(add_exercise(quiz, language), exhibit);
    return true;
}
