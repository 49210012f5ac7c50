/* The maps that experiments use: the traps, and then as many random ones as are wanted. */
#pragma once

#include "base/random.h"
#include "check/examiner.h"

/* Traps are tiny maps, each drawn to make one classic mistake show, in every format where it can.
 */
extern const int trap_count;

/* Returns false when memory runs out. */
bool trap_draw(Map *map, int index, const Problem *problem);

typedef struct {
    Random random;
    int drawn;
} Probes;

/* Returns false if the examiner has failed. */
bool probe_draw(Examiner *examiner, Probes *probes, const Problem *problem, Map *map);

/* Whether too few have been drawn to rule out a different fault that looks alike. */
bool probes_are_few(const Probes *probes);
