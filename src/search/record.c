/* Runs the search, a slice at a time. */
#include <stdlib.h>

#include "base/cpu.h"
#include "search/judge.h"

static int waiting(const Trace *trace, Side side)
{
    return trace->lists[side].done.pushes - trace->lists[side].done.pops;
}

static bool is_searching(const Trace *trace)
{
    return trace->outcome.kind == OUTCOME_UNKNOWN;
}

static void note_peak(Trace *trace)
{
    if (is_searching(trace))
        trace->outcome.peak =
            max_int(trace->outcome.peak, waiting(trace, HAZARD) + waiting(trace, RUNNER));
}

static void settle(Trace *trace, OutcomeKind kind, int minute, Position position)
{
    const bool uncounted =
        has_flaw(trace, FLAW_EXIT_NOT_COUNTED) && trace->map->problem->exit == EXIT_OFF_MAP;

    trace->outcome.kind = kind;
    trace->outcome.minute = minute;
    trace->outcome.answer = kind == OUTCOME_ESCAPED ? minute - uncounted : NO_ESCAPE;
    trace->outcome.position = position;
}

static void start_runner(Trace *trace)
{
    const Map *map = trace->map;

    trace->start_phase = trace->phases;
    if (rule_escapes_at(map, map->runner) && !has_flaw(trace, FLAW_BORDER_START_MISSED)) {
        settle(trace, OUTCOME_ESCAPED, 0, (Position){trace->phases, 0});
        trace->outcome.last_cell = map->runner;
    }
}

static bool is_queued(const Trace *trace, Cell source)
{
    const Map *map = trace->map;

    if (!has_flaw(trace, FLAW_FIRST_SOURCE_ONLY))
        return true;
    if (has_flaw(trace, FLAW_LAST_SOURCE_INSTEAD))
        return map_next_source(map, source + 1) == map_cells(map);
    if (has_flaw(trace, FLAW_FIRST_OF_EACH_ROW))
        return map_next_source(map, source - map_column(map, source)) == source;
    return trace->lists[HAZARD].done.pushes == 0;
}

static void seed(Trace *trace)
{
    const Map *map = trace->map;

    for (Cell cell = map_next_source(map, 0); cell < map_cells(map);
         cell = map_next_source(map, cell + 1))
        if (is_queued(trace, cell))
            worklist_push(&trace->lists[HAZARD], cell, UP, 0);
    worklist_push(&trace->lists[RUNNER], map->runner, UP, 0);
    note_peak(trace);
    if (!trace->traits.has_passes)
        start_runner(trace);
}

static Traits traits_of(Algorithm algorithm)
{
    const Method *method = algorithm.method;

    return (Traits){
        .method = method,
        .mistake = algorithm.mistake,
        .is_right = !algorithm.flaws && !method->uses_stack,
        .has_passes = method->hazard_first,
        .counts_pops = method->uses_stack,
        .repeats_cells = algorithm.flaws & FLAW_MARK_ON_POP,
        .phases_a_minute = method->hazard_first ? 1 : SIDE_COUNT,
        .unreached_minute = algorithm.flaws & FLAW_NEVER_IS_ZERO ? 0 : NEVER,
    };
}

static bool init_runner(Trace *trace)
{
    Worklist *list = &trace->lists[RUNNER];
    const int cells = map_cells(trace->map);

    if (trace->traits.repeats_cells)
        return worklist_init(list, trace->map, cells + TRACE_MOST_LOGGED_PUSHES, LOGGED_QUEUE);
    if (trace->traits.counts_pops)
        return worklist_init(list, trace->map,
                             min_int(cells, TRACE_MOST_LOGGED_PUSHES) + DIRECTION_COUNT,
                             LOGGED_STACK);
    return worklist_init(list, trace->map, cells + DIRECTION_COUNT, PACKED_QUEUE);
}

static void check_completion(Trace *trace)
{
    trace->complete = !is_searching(trace) && waiting(trace, HAZARD) == 0 &&
                      trace_side_of(trace, trace->phases) == RUNNER;
}

Trace *trace_new(const Map *map, Algorithm algorithm)
{
    Trace *trace = malloc(sizeof *trace);

    if (!trace)
        return NULL;
    *trace = (Trace){map, traits_of(algorithm), algorithm.flaws, .start_phase = NEVER};
    trace->outcome = (Outcome){.answer = NO_ESCAPE, .last_cell = NO_CELL};
    if (!worklist_init(&trace->lists[HAZARD], map, map_cells(map), PACKED_QUEUE) ||
        !init_runner(trace)) {
        trace_free(trace);
        return NULL;
    }
    seed(trace);
    check_completion(trace);
    return trace;
}

void trace_free(Trace *trace)
{
    if (!trace)
        return;
    for (Side side = 0; side < SIDE_COUNT; side++)
        worklist_free(&trace->lists[side]);
    free(trace);
}

static void note_escape(Trace *trace, Move move, Direction direction)
{
    const Worklist *list = &trace->lists[RUNNER];
    const int earlier = worklist_operations(list, list->done.pops - 1) -
                        worklist_operations(list, trace->first_pop);

    settle(trace, OUTCOME_ESCAPED, move.minute,
           (Position){trace->phases + 1, earlier + 2 + (int)direction});
    trace->outcome.last_cell = move.next == NO_CELL ? move.cell : move.next;
    trace->outcome.exit = direction;
}

/* A frontier runs across the rows, so each pop would otherwise wait for memory. Unless this is
 * inlined, gcc drops the call as having no effect. */
static ALWAYS_INLINE void prefetch_a_later_pop(const Trace *trace, Side side, int entry)
{
    enum { POPS_AHEAD = 6 };
    const Worklist *list = &trace->lists[side];

    if (entry + POPS_AHEAD >= list->done.pushes)
        return;
    const Cell cell = worklist_cell(list, entry + POPS_AHEAD);
    const Cell above = max_int(cell - trace->map->columns, 0);
    const Cell below = min_int(cell + trace->map->columns, map_cells(trace->map) - 1);
    for (Side owner = HAZARD; owner <= side; owner++) {
        __builtin_prefetch(&trace->lists[owner].stamps[above]);
        __builtin_prefetch(&trace->lists[owner].stamps[below]);
    }
}

static inline void expand(Trace *trace, Side side, int minute)
{
    Worklist *list = &trace->lists[side];
    const int entry = worklist_pop(list);
    const Cell cell = worklist_cell(list, entry);
    const Neighbours around = map_neighbours(trace->map, cell);
    unsigned pushed = 0;

    prefetch_a_later_pop(trace, side, entry);
    if (side == RUNNER && trace->traits.counts_pops)
        minute = worklist_minute(list, entry) + 1;
    for (Direction direction = 0; direction < around.count; direction++) {
        const Move move = {cell, around.at[direction], minute, list->done};
        const Verdict verdict = judge(trace, side, move);
        worklist_note(list, verdict);
        if (verdict_pushes(verdict, move.next)) {
            worklist_push(list, move.next, direction, minute);
            note_peak(trace);
            pushed++;
        }
        if (verdict == VERDICT_ESCAPES && is_searching(trace))
            note_escape(trace, move, direction);
    }
    list->entries[entry].pushed = pushed & 7U;
}

static int level_size(const Trace *trace, Side side)
{
    if (side == HAZARD)
        return has_flaw(trace, FLAW_NO_LEVEL_BOUNDARY) ? INT_MAX : waiting(trace, HAZARD);
    if (!is_searching(trace))
        return 0;
    return trace->traits.counts_pops ? 1 : waiting(trace, RUNNER);
}

static bool runner_is_out_of_room(const Trace *trace)
{
    return trace->lists[RUNNER].done.pushes + DIRECTION_COUNT > trace->lists[RUNNER].capacity;
}

static void close_phase(Trace *trace, Side side, int minute)
{
    const Worklist *list = &trace->lists[RUNNER];
    const Position end = {++trace->phases, WHOLE_PHASE};

    trace->mid_phase = false;
    if (side == RUNNER && is_searching(trace)) {
        if (trace->traits.counts_pops)
            minute = worklist_minute(list, worklist_popped(list, list->done.pops - 1)) + 1;
        if (waiting(trace, RUNNER) == 0)
            settle(trace, OUTCOME_TRAPPED, minute, end);
        else if (runner_is_out_of_room(trace))
            settle(trace, OUTCOME_GAVE_UP, minute, end);
    }
    check_completion(trace);
}

/* Returns the pops made; the phase is left open if they ran out. */
static int advance_phase(Trace *trace, int most_pops)
{
    const Side side = trace_side_of(trace, trace->phases + 1);
    const int minute = trace_minute_of(trace, trace->phases + 1);
    int pops = 0;

    if (!trace->mid_phase) {
        trace->first_pop = trace->lists[side].done.pops;
        trace->pops_left = level_size(trace, side);
    }
    trace->mid_phase = true;
    for (; trace->pops_left > 0 && waiting(trace, side) > 0; trace->pops_left--, pops++) {
        if (pops == most_pops)
            return pops;
        if (side == HAZARD)
            expand(trace, HAZARD, minute);
        else if (runner_is_out_of_room(trace))
            break;
        else
            expand(trace, RUNNER, minute);
    }
    close_phase(trace, side, minute);
    return pops;
}

int trace_advance(Trace *trace, int most_pops)
{
    if (trace->complete)
        return 0;
    if (trace->start_phase == NEVER && waiting(trace, HAZARD) == 0) {
        trace->phases++;
        start_runner(trace);
        check_completion(trace);
        return 1;
    }
    int pops = advance_phase(trace, most_pops);
    if (!trace->mid_phase && trace->phases % trace->traits.phases_a_minute)
        pops += advance_phase(trace, most_pops - pops);
    return max_int(pops, 1);
}

void trace_to_outcome(Trace *trace)
{
    while (!trace_is_settled(trace))
        trace_advance(trace, INT_MAX);
}

void trace_to_end(Trace *trace)
{
    while (!trace->complete)
        trace_advance(trace, INT_MAX);
}

bool outcome_of(const Map *map, Algorithm algorithm, Outcome *outcome)
{
    const bool swaps = algorithm.flaws & FLAW_OTHER_BORDER_TEST && !problem_has_goal(map->problem);
    const bool steps_off = map->problem->exit == EXIT_OFF_MAP;
    Map seen = *map;

    if (swaps)
        seen.problem = &problems[steps_off ? RACE_TO_BORDER : RACE_OFF_MAP];
    Trace *trace = trace_new(&seen, algorithm);
    if (!trace)
        return false;
    trace_to_end(trace);
    *outcome = trace->outcome;
    if (swaps && outcome->answer != NO_ESCAPE)
        outcome->answer += steps_off ? 1 : -1;
    if (has_flaw(trace, FLAW_GOAL_READ_ON_POP) && problem_has_goal(map->problem) &&
        verdict_loses_race(trace_judge_step(trace, map->goal, outcome->minute + 1)))
        outcome->answer = NO_ESCAPE;
    trace_free(trace);
    return true;
}
