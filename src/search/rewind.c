/* Finds the state at a position by searching the trace. */
#include "search/judge.h"

/* How many of a side's levels have been popped by the end of that phase. */
static int levels_through(const Trace *trace, Side side, int phase)
{
    if (!trace->traits.has_passes)
        return side == HAZARD ? (phase + 1) / 2 : phase / 2;
    if (side == HAZARD)
        return phase;
    return phase < trace->start_phase ? 0 : phase - trace->start_phase;
}

static int side_pops_through(const Trace *trace, Side side, int phase)
{
    const Worklist *list = &trace->lists[side];
    const int levels = levels_through(trace, side, clamp(phase, 0, trace->phases));

    if (side == HAZARD && levels > 0 && has_flaw(trace, FLAW_NO_LEVEL_BOUNDARY))
        return list->done.pops;
    return min_int(list->backing == LOGGED_STACK ? levels : worklist_count_before(list, levels),
                   list->done.pops);
}

static int pops_through_phase(const Trace *trace, int phase)
{
    return side_pops_through(trace, HAZARD, phase) + side_pops_through(trace, RUNNER, phase);
}

static int operations_through(const Trace *trace, Side side, int phase)
{
    return worklist_operations(&trace->lists[side], side_pops_through(trace, side, phase));
}

int phase_operations(const Trace *trace, int phase)
{
    const Side side = trace_side_of(trace, phase);

    return operations_through(trace, side, phase) - operations_through(trace, side, phase - 1);
}

/* Fills in the moving side's operation of that number, and its progress. */
static void enter_phase(const Trace *trace, Moment *moment, int operation)
{
    const Worklist *list = &trace->lists[moment->side];
    const int pop = worklist_pop_of(list, operation);
    const int first = worklist_operations(list, pop);
    const int entry = worklist_popped(list, pop);
    const Cell cell = worklist_cell(list, entry);
    const Neighbours around = map_neighbours(trace->map, cell);
    Progress at = {pop + 1, worklist_after(list, pop).pushes};

    if (list->backing == LOGGED_STACK)
        moment->minute = worklist_minute(list, entry) + 1;
    moment->pushed = list->entries[entry].pushed;
    moment->operation = (Operation){VERDICT_POPPED, cell, NO_CELL, UP};
    for (Direction direction = 0; (int)direction < operation - first; direction++) {
        const Move move = {cell, around.at[direction], moment->minute, at};
        const Verdict verdict = list->log.entries ? list->log.verdicts[first + 1 + (int)direction]
                                                  : judge(trace, moment->side, move);
        moment->operation = (Operation){verdict, cell, move.next, direction};
        at.pushes += verdict_pushes(verdict, move.next);
    }
    moment->progress[moment->side] = at;
}

Moment moment_at(const Trace *trace, Position position)
{
    if (position.phase > trace->phases)
        position = (Position){trace->phases, WHOLE_PHASE};
    const int phase = position.phase;
    const Side side = trace_side_of(trace, phase);
    Moment moment = {
        .side = side,
        .minute = trace_minute_of(trace, phase),
        .level_start = side_pops_through(trace, side, phase - 1),
        .level_end = side_pops_through(trace, side, phase),
        .operation = {VERDICT_NONE, NO_CELL, NO_CELL, UP},
    };
    const int length = phase_operations(trace, phase);
    const int operations = min_int(position.operations, length);

    for (Side each = 0; each < SIDE_COUNT; each++)
        moment.progress[each] =
            worklist_after(&trace->lists[each], side_pops_through(trace, each, phase - 1));
    if (operations > 0)
        enter_phase(trace, &moment, operations_through(trace, side, phase - 1) + operations - 1);
    moment.position = (Position){phase, operations == length ? WHOLE_PHASE : operations};
    moment.has_outcome =
        trace_is_settled(trace) && !position_before(moment.position, trace->outcome.position);
    memcpy(moment.waiting, moment.progress, sizeof moment.waiting);
    if (moment.has_outcome && phase > trace->outcome.position.phase)
        moment.waiting[RUNNER].pops = moment.waiting[RUNNER].pushes;
    return moment;
}

Progress moment_total(const Moment *moment)
{
    const Progress *sides = moment->progress;

    return (Progress){sides[HAZARD].pops + sides[RUNNER].pops,
                      sides[HAZARD].pushes + sides[RUNNER].pushes};
}

/* The first phase by whose end there have been that many pops: on one side, or with SIDE_COUNT, on
 * both together. */
static int phase_of_pop(const Trace *trace, Side side, int pops)
{
    int phase = 0;

    for (int high = trace->phases; phase < high;) {
        const int middle = (phase + high) / 2;
        if ((side == SIDE_COUNT ? pops_through_phase(trace, middle)
                                : side_pops_through(trace, side, middle)) < pops)
            phase = middle + 1;
        else
            high = middle;
    }
    return phase;
}

/* That many operations into a pop, which is counted from the first of its phase. */
static Position position_within(const Trace *trace, int phase, int pop, int operations)
{
    const Side side = trace_side_of(trace, phase);
    const int before =
        worklist_operations(&trace->lists[side], side_pops_through(trace, side, phase - 1) + pop);

    return (Position){phase, before - operations_through(trace, side, phase - 1) + operations};
}

Position position_from_pops(const Trace *trace, Position by_pops)
{
    const bool is_whole = by_pops.operations == WHOLE_PHASE;
    const int pops = by_pops.phase - !is_whole;
    const int phase = phase_of_pop(trace, SIDE_COUNT, by_pops.phase);

    if (by_pops.phase == 0)
        return by_pops;
    /* Past the last pop, empty phases may still hold the outcome. */
    if (pops >= pops_through_phase(trace, trace->phases) && trace->complete)
        return (Position){trace->phases, WHOLE_PHASE};
    return position_within(trace, phase, pops - pops_through_phase(trace, phase - 1),
                           is_whole ? 0 : by_pops.operations);
}

Position position_by_pops(const Trace *trace, Position position)
{
    const Moment moment = moment_at(trace, position);
    const int pops = moment_total(&moment).pops;

    if (moment.position.operations == WHOLE_PHASE || position.operations == 0)
        return (Position){pops, WHOLE_PHASE};
    const int done =
        position.operations - position_from_pops(trace, (Position){pops, 0}).operations;
    return (Position){pops, done == pop_operations(trace, pops) ? WHOLE_PHASE : done};
}

int pop_operations(const Trace *trace, int pop)
{
    return pop > 0 ? trace->lists[RUNNER].operations_a_pop : 0;
}

/* A bit for each move by which that pop pushed. `at` goes past them. */
static unsigned moves_pushed(const Worklist *list, Progress *at)
{
    unsigned moves = 0;

    for (int left = list->entries[worklist_popped(list, at->pops++)].pushed; left > 0; left--)
        moves |= 1U << list->entries[at->pushes++].came;
    return moves;
}

static Position earlier(Position a, Position b)
{
    return position_before(a, b) ? a : b;
}

static Position side_difference(const Trace *a, const Trace *b, Side side)
{
    const Worklist *ours = &a->lists[side];
    const Worklist *theirs = &b->lists[side];
    Progress at = worklist_after(ours, 0);

    if (at.pushes != worklist_after(theirs, 0).pushes)
        return (Position){0, WHOLE_PHASE};
    /* While the pushes have been the same, so are the cells popped. */
    while (at.pops < min_int(ours->done.pops, theirs->done.pops)) {
        Progress other = at;
        const unsigned differing = moves_pushed(ours, &at) ^ moves_pushed(theirs, &other);
        if (differing) {
            const int phase = phase_of_pop(a, side, at.pops);
            return position_within(a, phase, at.pops - 1 - side_pops_through(a, side, phase - 1),
                                   2 + __builtin_ctz(differing));
        }
    }
    return (Position){NEVER, 0};
}

bool first_difference(const Trace *a, const Trace *b, Position *position)
{
    const int first_level = phase_operations(a, 1);

    *position = earlier(side_difference(a, b, HAZARD), side_difference(a, b, RUNNER));
    /* Without a level boundary the pushes are the same, but the first phase goes on. */
    if (first_level != phase_operations(b, 1))
        *position = earlier(*position, (Position){1, first_level + 1});
    if (a->outcome.answer != b->outcome.answer)
        *position = earlier(*position, earlier(a->outcome.position, b->outcome.position));
    return position->phase != NEVER;
}
