#include "search/run.h"

bool run_init(Run *run, const Map *map, Algorithm algorithm)
{
    *run = (Run){.record = record_new(map, algorithm)};
    return run->record != NULL;
}

static void end_review(Run *run, bool has_memory)
{
    sweep_free(run->sweep);
    record_free(run->breadth_first);
    run->sweep = NULL;
    run->breadth_first = NULL;
    run->stage = has_memory ? RUN_DONE : RUN_OUT_OF_MEMORY;
}

void run_free(Run *run)
{
    end_review(run, true);
    route_free(&run->route);
    record_free(run->record);
    run->record = NULL;
}

static void record_some(Record *record, int most_cells)
{
    while (most_cells > 0 && !record->complete)
        most_cells -= record_advance(record, most_cells);
}

static void begin_review(Run *run)
{
    const Record *record = run->record;
    const bool escaped = record->outcome.kind == OUTCOME_ESCAPED;

    run->stage = RUN_REVIEWING;
    if (algorithm_is_sound(record->algorithm))
        run->sweep = sweep_new(record, escaped ? ASK_LONGEST_WAIT : ASK_CUT_OFF, NULL);
    else if (record->algorithm.method->uses_stack)
        run->breadth_first = record_new(record->map, algorithm_of(METHOD_LOCKSTEP));
    else
        run->stage = RUN_DONE;
    if (run->stage == RUN_REVIEWING && !run->sweep && !run->breadth_first)
        end_review(run, false);
}

static void record_more(Run *run, int most_cells)
{
    const Record *record = run->record;

    record_some(run->record, most_cells);
    const bool needs_route =
        record_is_settled(record) && record->outcome.kind == OUTCOME_ESCAPED && !run->route.letters;
    if (needs_route && !route_of_escape(&run->route, record))
        end_review(run, false);
    else if (record->complete)
        begin_review(run);
}

static void review_stack(Run *run, int most_cells)
{
    record_some(run->breadth_first, most_cells);
    if (!record_is_settled(run->breadth_first))
        return;
    run->breadth_first_answer = run->breadth_first->outcome.answer;
    run->breadth_first_visits = run->breadth_first->lists[RUNNER].done.pushes;
    end_review(run, backtrack(run->record, &run->backtracking));
}

void run_work(Run *run, int most_cells)
{
    if (run->stage == RUN_RECORDING)
        record_more(run, most_cells);
    else if (run->breadth_first)
        review_stack(run, most_cells);
    else if (run->sweep && sweep_advance(run->sweep, most_cells, &run->hindsight))
        end_review(run, true);
}

bool run_finish(Run *run)
{
    while (run_is_busy(run))
        run_work(run, INT_MAX);
    return run->stage == RUN_DONE;
}
