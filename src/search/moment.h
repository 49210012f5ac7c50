/* The state of a recorded search at any position, found by searching the record, not replaying it.
 * A position past what is recorded stands for the last recorded one. */
#pragma once

#include "search/judge.h"

typedef struct {
    Verdict verdict;
    Cell cell; /* the one popped */
    Cell next; /* the neighbour tried; NO_CELL for the pop itself, or off the map */
    Direction direction;
} Operation;

typedef struct {
    Position position; /* WHOLE_PHASE once the phase has no more operations */
    Side side;         /* whose phase it is */
    int minute;
    Progress progress[SIDE_COUNT];
    int level_start, level_end; /* the pops of this phase */
    Operation operation;        /* the latest in this phase */
    bool has_outcome;
} Moment;

Moment moment_at(const Record *record, Position position);

/* The end of the phase in which the outcome falls. */
static inline Position position_of_outcome(const Record *record)
{
    return (Position){record->outcome.position.phase, WHOLE_PHASE};
}

int phase_operations(const Record *record, int phase);

/* Counts on both sides together. */
int pops_through_phase(const Record *record, int phase);
Progress moment_total(const Moment *moment);

/* The position after `pops` whole pops and then `operations` more. */
Position position_after_pops(const Record *record, int pops, int operations);

/* Finds where two complete records of one map and method first act differently, if they do. */
bool first_difference(const Record *a, const Record *b, Position *position);
