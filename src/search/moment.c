#include "search/moment.h"

#include "base/common.h"

/* How many of a side's levels have been popped by the end of that phase. */
static int levels_through(const Record *record, Side side, int phase)
{
    if (!record->algorithm.method->hazard_first)
        return side == HAZARD ? (phase + 1) / 2 : phase / 2;
    if (side == HAZARD)
        return phase;
    return phase < record->start_phase ? 0 : phase - record->start_phase;
}

static int side_pops_through(const Record *record, Side side, int phase)
{
    const Worklist *list = &record->lists[side];
    const int levels = levels_through(record, side, clamp(phase, 0, record->phases));

    if (side == HAZARD && levels > 0 && has_flaw(record, FLAW_NO_LEVEL_BOUNDARY))
        return list->done.pops;
    return min_int(list->stack ? levels : worklist_count_before(list, levels), list->done.pops);
}

int pops_through_phase(const Record *record, int phase)
{
    return side_pops_through(record, HAZARD, phase) + side_pops_through(record, RUNNER, phase);
}

int phase_operations(const Record *record, int phase)
{
    const Side side = record_side_of(record, phase);

    return OPERATIONS_PER_POP *
           (side_pops_through(record, side, phase) - side_pops_through(record, side, phase - 1));
}

/* Fills in the operation, and the progress of the moving side, from the phase's start. */
static void enter_phase(const Record *record, Moment *moment, int operations)
{
    const Worklist *list = &record->lists[moment->side];
    const int pop = moment->level_start + (operations - 1) / OPERATIONS_PER_POP;
    const int tries = (operations - 1) % OPERATIONS_PER_POP;
    const int entry = worklist_popped(list, pop);
    const Cell cell = worklist_cell(list, entry);
    Progress at = {pop + 1, worklist_after(list, pop).pushes};

    if (list->stack)
        moment->minute = worklist_minute(list, entry) + 1;
    moment->operation = (Operation){VERDICT_POPPED, cell, NO_CELL, UP};
    for (Direction direction = 0; (int)direction < tries; direction++) {
        const Move move = {cell, map_neighbour(record->map, cell, direction), moment->minute, at};
        const Verdict verdict = judge(record, moment->side, move);
        moment->operation = (Operation){verdict, cell, move.next, direction};
        at.pushes += verdict_pushes(verdict, move.next);
    }
    moment->progress[moment->side] = at;
}

Moment moment_at(const Record *record, Position position)
{
    if (position.phase > record->phases)
        position = (Position){record->phases, WHOLE_PHASE};
    const int phase = position.phase;
    const Side side = record_side_of(record, phase);
    Moment moment = {
        .side = side,
        .minute = record_minute_of(record, phase),
        .level_start = side_pops_through(record, side, phase - 1),
        .level_end = side_pops_through(record, side, phase),
        .operation = {VERDICT_NONE, NO_CELL, NO_CELL, UP},
    };
    const int length = (moment.level_end - moment.level_start) * OPERATIONS_PER_POP;
    const int operations = min_int(position.operations, length);

    for (Side each = 0; each < SIDE_COUNT; each++)
        moment.progress[each] =
            worklist_after(&record->lists[each], side_pops_through(record, each, phase - 1));
    if (operations > 0)
        enter_phase(record, &moment, operations);
    moment.position = (Position){phase, operations == length ? WHOLE_PHASE : operations};
    moment.has_outcome =
        record_is_settled(record) && !position_before(moment.position, record->outcome.position);
    return moment;
}

Progress moment_total(const Moment *moment)
{
    const Progress *sides = moment->progress;

    return (Progress){sides[HAZARD].pops + sides[RUNNER].pops,
                      sides[HAZARD].pushes + sides[RUNNER].pushes};
}

Position position_after_pops(const Record *record, int pops, int operations)
{
    const int pops_begun = pops + (operations > 0);
    int phase = 0;

    for (int high = record->phases; phase < high;) {
        const int middle = (phase + high) / 2;
        if (pops_through_phase(record, middle) < pops_begun)
            phase = middle + 1;
        else
            high = middle;
    }
    /* Past the last pop, empty phases may still hold the outcome. */
    if (pops >= pops_through_phase(record, record->phases) && record->complete)
        return (Position){record->phases, WHOLE_PHASE};
    const int within = pops - pops_through_phase(record, phase - 1);
    return (Position){phase, within * OPERATIONS_PER_POP + operations};
}

/* The position of one operation of a side's pop: 0 for the pop, then 1 for each neighbour. */
static Position position_of(const Record *record, Side side, int pop, int tries)
{
    const int minute = worklist_minute(&record->lists[side], pop) + 1;
    int phase = record_phase_of(record, minute);

    if (side == HAZARD)
        phase = record->algorithm.method->hazard_first ? minute : phase - 1;
    const int within = pop - side_pops_through(record, side, phase - 1);
    return (Position){phase, within * OPERATIONS_PER_POP + 1 + tries};
}

static Position earlier(Position a, Position b)
{
    return position_before(a, b) ? a : b;
}

static Position side_difference(const Record *a, const Record *b, Side side)
{
    const Worklist *ours = &a->lists[side];
    const Worklist *theirs = &b->lists[side];

    if (worklist_after(ours, 0).pushes != worklist_after(theirs, 0).pushes)
        return (Position){0, WHOLE_PHASE};
    /* While the pushes have been the same, so are the cells popped. */
    for (int pop = 0; pop < min_int(ours->done.pops, theirs->done.pops); pop++) {
        const unsigned differing = ours->entries[pop].pushed ^ theirs->entries[pop].pushed;
        if (differing)
            return position_of(a, side, pop, 1 + __builtin_ctz(differing));
    }
    return (Position){NEVER, 0};
}

bool first_difference(const Record *a, const Record *b, Position *position)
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
