/* The maps that experiments use: the traps, and then as many random ones as are wanted. */
#pragma once

#include "base/random.h"
#include "check/examiner.h"

typedef struct {
    Random random;
    int drawn;
} Probes;

/* Returns false if the examiner has failed. */
bool probe_draw(Examiner *examiner, Probes *probes, const Problem *problem, Map *map);

/* Whether too few have been drawn to rule out a different fault that looks alike. */
bool probes_are_few(const Probes *probes);
