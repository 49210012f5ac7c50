#include "scene/narration.h"

#include <stdio.h>

CellName cell_name(const Map *map, Cell cell)
{
    CellName name;

    snprintf(name.bytes, sizeof name.bytes, "(%d, %d)", map_row(map, cell), map_column(map, cell));
    return name;
}

Grouped answer_name(const Format *format, int answer)
{
    Grouped name;

    if (answer == NO_ESCAPE)
        snprintf(name.digits, sizeof name.digits, "%s", format->no_escape);
    else
        snprintf(name.digits, sizeof name.digits, "%d", answer);
    return name;
}

static void say_count(Text *text, Plural plural, int count)
{
    text_space(text);
    text_say_plural(text, plural, count, grouped(count).digits);
}

static void say_of(const Scene *scene, Side side, const char *sentence, int minute, Text *text)
{
    text_say(text, sentence, translate(text->language, scene->skin->subjects[side]), minute);
}

void narrate_aim(const Scene *scene, bool with_hazard, Text *text)
{
    const ExitWords *words = exit_words_of(scene->format);

    text_tell(text, with_hazard ? words->aim : words->aim_alone);
    if (with_hazard)
        text_add(text, " %s", translate(text->language, scene->skin->tie_rule));
}

/* Each takes the cell, and then a minute if it wants one. */
static const char *sentence_for(const Skin *skin, Side side, Verdict verdict)
{
    const char *const sentences[VERDICT_COUNT] = {
        [VERDICT_POPPED] = N_("Pop %s, reached at minute %d. Its four neighbours are next."),
        [VERDICT_PUSHED] = skin->pushed[side],
        [VERDICT_PUSHED_AGAIN] =
            N_("%s pushed again: it waits in the queue, but is not marked yet."),
        [VERDICT_ESCAPES] = skin->pushed[side],
        [VERDICT_WALL] = skin->blocked,
        [VERDICT_SEEN] = skin->seen[side],
        [VERDICT_TAKEN] = skin->taken,
        [VERDICT_TIE] = skin->tie,
        [VERDICT_READS_AS_ZERO] = skin->reads_as_zero,
        [VERDICT_CAUGHT] = skin->caught,
    };

    return sentences[verdict];
}

void narrate_operation(const Scene *scene, Side side, Operation operation, int minute, Text *text)
{
    static const char *const off_map[STRAIGHT_DIRECTIONS] = {
        N_("Above %s is off the map."), N_("Below %s is off the map."),
        N_("Left of %s is off the map."), N_("Right of %s is off the map.")};
    const Verdict verdict = operation.verdict;
    const bool about_popped = verdict == VERDICT_POPPED || verdict == VERDICT_CAUGHT;
    const Cell cell = about_popped ? operation.cell : operation.next;

    text_space(text);
    if (cell == NO_CELL) {
        text_say(text, off_map[operation.direction], cell_name(scene->map, operation.cell).bytes);
        return;
    }
    if (verdict == VERDICT_GOAL) {
        text_say(text, "%s refused: %s never enters the den.", cell_name(scene->map, cell).bytes,
                 translate(text->language, scene->skin->sides[HAZARD]));
        return;
    }
    if (!verdict_pushes(verdict, cell))
        minute = trace_arrival(scene->trace, verdict_loses_race(verdict) ? HAZARD : side, cell);
    /* A source that was never queued has no minute of its own. */
    text_say(text, sentence_for(scene->skin, side, verdict), cell_name(scene->map, cell).bytes,
             minute == NEVER ? 0 : minute);
}

static void narrate_pop(const Scene *scene, Text *text)
{
    const Moment *moment = &scene->moment;

    text_space(text);
    text_say_plural(text,
                    (Plural)NN_("Pop %s, reached at minute %d, and push %d neighbour.",
                                "Pop %s, reached at minute %d, and push %d neighbours."),
                    moment->pushed, cell_name(scene->map, moment->operation.cell).bytes,
                    moment->minute - 1, moment->pushed);
}

static void narrate_hazard(const Scene *scene, Text *text)
{
    const Skin *skin = scene->skin;
    const Moment *moment = &scene->moment;
    const int phase = moment->position.phase - (moment->side == RUNNER);
    const Moment before = moment_at(scene->trace, (Position){phase - 1, WHOLE_PHASE});
    const int gained = moment->progress[HAZARD].pushes - before.progress[HAZARD].pushes;

    if (gained > 0)
        say_count(text, skin->spreads, gained);
    else
        text_tell(text, before.progress[HAZARD].pops < before.progress[HAZARD].pushes
                            ? skin->has_finished
                            : skin->is_still);
}

/* Whether the operation on show is a lost race. The last one of a search is too telling to skip;
 * with a stack, the review needs its room. */
static bool shows_lost_race(const Scene *scene)
{
    return scene->step_size == STEP_OPERATION && !scene->by_pops &&
           verdict_loses_race(scene->moment.operation.verdict) &&
           !trace_traits(scene->trace)->counts_pops;
}

static void narrate_trap(const Scene *scene, Text *text)
{
    const ExitWords *words = exit_words_of(scene->format);
    const Run *run = scene->run;
    const bool knows_why = run->stage == RUN_DONE && trace_traits(scene->trace)->is_right;

    if (shows_lost_race(scene)) {
        narrate_operation(scene, RUNNER, scene->moment.operation, scene->moment.minute, text);
        text_space(text);
        text_say(text, "No escape.");
    } else {
        text_say(text, "No escape: there is no new cell to go to.");
    }
    if (!knows_why)
        return;
    text_space(text);
    if (run->swept_minute == NEVER)
        text_tell(text, scene->skin->walled_in);
    else
        say_of(scene, HAZARD, run->swept_minute ? words->cut_off : words->cut_off_at_once,
               run->swept_minute, text);
}

static void narrate_outcome(const Scene *scene, Text *text)
{
    const Outcome *outcome = trace_outcome(scene->trace);

    text_space(text);
    if (outcome->kind == OUTCOME_GAVE_UP)
        text_say(text, "Stopped after %s pushes, with no answer yet.",
                 grouped(trace_totals(scene->trace, RUNNER).pushes).digits);
    else if (outcome->kind == OUTCOME_TRAPPED)
        narrate_trap(scene, text);
    else
        say_of(scene, RUNNER, exit_words_of(scene->format)->escapes, outcome->minute, text);
    if (outcome->kind == OUTCOME_ESCAPED && outcome->answer != outcome->minute) {
        text_space(text);
        text_say(text, "But the program prints %d.", outcome->answer);
    }
}

bool scene_is_at_outcome(const Scene *scene)
{
    const Position here = scene->moment.position;
    const Position outcome = trace_outcome(scene->trace)->position;

    if (!scene->moment.has_outcome || here.phase != outcome.phase)
        return false;
    return here.operations == WHOLE_PHASE || here.operations == outcome.operations;
}

static void narrate_walk(const Scene *scene, Text *text)
{
    const Skin *skin = scene->skin;
    const Cell cell = scene->walker;
    const Verdict verdict = trace_judge_step(scene->trace, cell, cell, scene->moment.minute);

    if (verdict == VERDICT_ESCAPES) {
        say_of(scene, RUNNER, exit_words_of(scene->format)->walks_out, 0, text);
    } else if (verdict_loses_race(verdict)) {
        text_say(text, skin->is_caught, cell_name(scene->map, cell).bytes);
    } else {
        const int hazard = trace_arrival(scene->trace, HAZARD, cell);
        text_say(text, skin->walks, cell_name(scene->map, cell).bytes);
        text_space(text);
        text_say(text, hazard == NEVER ? skin->never_arrives : skin->arrives[HAZARD], hazard);
    }
}

static void narrate_search(const Scene *scene, Text *text)
{
    static const Plural entries = NN_("The queue holds %s entry.", "The queue holds %s entries.");
    const Moment *moment = &scene->moment;

    if (scene->step_size == STEP_OPERATION && !scene->by_pops)
        narrate_operation(scene, moment->side, moment->operation, moment->minute, text);
    else if (scene_shows_operation(scene))
        narrate_pop(scene, text);
    else if (moment->side == HAZARD || moment->has_outcome ||
             (scene->step_size == STEP_MINUTE && scene_has_hazard(scene)))
        narrate_hazard(scene, text);
    if (!scene_shows_operation(scene) && moment->side == RUNNER && !moment->has_outcome)
        say_count(text, trace_traits(scene->trace)->repeats_cells ? entries : scene->skin->could_be,
                  scene_frontier_size(scene, RUNNER));
    if (moment->has_outcome) {
        text_space(text);
        text_say(text, "The answer is already known.");
    }
}

void narrate(const Scene *scene, Text *text)
{
    const Skin *skin = scene->skin;
    const int phase = scene->moment.position.phase;

    text_space(text);
    if (scene->walking)
        narrate_walk(scene, text);
    else if (phase == 0)
        narrate_aim(scene, scene_has_hazard(scene), text);
    else if (phase == trace_phase_of(scene->trace, 0) && !scene->moment.has_outcome)
        text_tell(text, skin->table_is_done);
    else if (!scene_is_at_outcome(scene))
        narrate_search(scene, text);
    if (scene_is_at_outcome(scene))
        narrate_outcome(scene, text);
}

static void review_wait(int wait, Text *text)
{
    text_space(text);
    if (wait == NEVER)
        text_say(text, "It could have waited at the start for ever.");
    else if (wait == 0)
        text_say(text, "There was not a minute to lose.");
    else
        say_count(text,
                  (Plural)NN_("It would still have worked after %s minute's wait at the start.",
                              "It would still have worked after %s minutes' wait at the start."),
                  wait);
}

static void review_stack(const Scene *scene, Text *text)
{
    static const Plural finds_it =
        NN_("Backtracking over every route finds it in %s visit; BFS needs %s.",
            "Backtracking over every route finds it in %s visits; BFS needs %s.");
    static const Plural finds_none =
        NN_("Backtracking rules out every route in %s visit; BFS needs %s.",
            "Backtracking rules out every route in %s visits; BFS needs %s.");
    const Run *run = scene->run;
    const Grouped visits = grouped(run->backtracking.visits);
    const Grouped cheap = grouped(run->breadth_first_visits);

    text_space(text);
    if (run->breadth_first_answer == trace_outcome(scene->trace)->answer)
        text_say(text, "That is right, this time.");
    else
        text_say(text, "The true answer: %s.",
                 answer_name(scene->format, run->breadth_first_answer).digits);
    text_space(text);
    if (run->backtracking.visits >= BACKTRACK_MOST_VISITS)
        text_say(text, "Backtracking over every route was stopped at %s visits; BFS needs %s.",
                 visits.digits, cheap.digits);
    else
        text_say_plural(text, run->backtracking.answer == NO_ESCAPE ? finds_none : finds_it,
                        run->backtracking.visits, visits.digits, cheap.digits);
}

void narrate_review(const Scene *scene, Text *text)
{
    const Trace *trace = scene->trace;

    if (scene->run->stage != RUN_DONE || !scene_is_at_outcome(scene))
        return;
    if (trace_traits(trace)->counts_pops)
        review_stack(scene, text);
    else if (trace_traits(trace)->is_right && trace_outcome(trace)->answer > 0 &&
             scene_has_hazard(scene))
        review_wait(scene->run->swept_minute, text);
}
