/* Runs a search once, and keeps what is needed to show any point of it: see moment.h.
 *
 * A search is a row of phases, counted from 1; phase 0 is the map as given. In a phase one side
 * pops one level. Most methods alternate, so minute M is phases 2M - 1 and 2M. A hazard-first
 * method has all the hazard's phases, an empty one for the runner's minute 0, and then the
 * runner's. With a stack, each of the runner's phases is a single pop. */
#pragma once

#include "search/method.h"
#include "search/worklist.h"

typedef enum { HAZARD, RUNNER, SIDE_COUNT } Side;

/* A pop is followed by a try of each neighbour. */
enum { OPERATIONS_PER_POP = 1 + DIRECTION_COUNT };

/* A stack, or a queue that takes cells twice, is stopped after about this many pushes. */
enum { RECORD_MOST_UNRULY_PUSHES = 3000000 };

typedef struct {
    int phase;
    int operations; /* done within that phase */
} Position;
enum { WHOLE_PHASE = INT_MAX };

static inline bool position_before(Position a, Position b)
{
    return a.phase != b.phase ? a.phase < b.phase : a.operations < b.operations;
}

typedef enum { OUTCOME_UNKNOWN, OUTCOME_ESCAPED, OUTCOME_TRAPPED, OUTCOME_GAVE_UP } OutcomeKind;
enum { NO_ESCAPE = -1 };

typedef struct {
    OutcomeKind kind;
    int minute;
    int answer;        /* what the program would print, or NO_ESCAPE */
    Position position; /* the operation that settles it */
    Cell last_cell;    /* of the route, on the map */
    Direction exit;    /* from there, where the goal is to step off the map */
    int peak;          /* the most entries waiting at once until then, on both sides */
} Outcome;

/* Read freely; only record.c writes. */
typedef struct {
    const Map *map; /* must stay unchanged for as long as the record is used */
    Algorithm algorithm;
    Worklist lists[SIDE_COUNT];
    int phases;      /* how many are recorded in full */
    int start_phase; /* the runner's minute 0; NEVER until the hazard's pass ends */
    int pops_left;   /* in the phase being recorded */
    bool mid_phase;
    bool complete;
    Outcome outcome;
} Record;

/* Returns NULL when memory runs out. Nothing after that can fail. */
Record *record_new(const Map *map, Algorithm algorithm);
void record_free(Record *record);

/* Records one more minute, or as much of it as `most_pops` allows. Returns the work done. */
int record_advance(Record *record, int most_pops);

/* Record through the outcome's minute, or until the hazard has stopped too. */
void record_to_outcome(Record *record);
void record_to_end(Record *record);

/* Whether the outcome is known and its minute recorded in full. */
bool record_is_settled(const Record *record);

Side record_side_of(const Record *record, int phase);

/* With a stack, which has no minutes, this is the count of the runner's pops. */
int record_minute_of(const Record *record, int phase);

/* The last phase of that minute of the runner's; NEVER while that is not known. */
int record_phase_of(const Record *record, int minute);
