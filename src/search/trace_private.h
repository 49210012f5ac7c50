/* Private to search/. */
#pragma once

#include "search/flaws.h"
#include "search/worklist.h"

struct Trace {
    const Map *map;
    Traits traits;
    unsigned flaws;
    Worklist lists[SIDE_COUNT];
    int phases;      /* how many are recorded in full */
    int start_phase; /* the runner's minute 0; NEVER until the hazard's pass ends */
    int first_pop;   /* of the phase being recorded */
    int pops_left;
    bool mid_phase;
    bool complete;
    Outcome outcome;
};

static inline bool has_flaw(const Trace *trace, Flaw flaw)
{
    return trace->flaws & flaw;
}
