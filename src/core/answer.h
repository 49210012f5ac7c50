/* The answer alone, without a record of how it was found. */
#pragma once

#include "core/record.h"

/* Sets the minute of the escape, or NO_ESCAPE. Returns false when memory runs out. */
bool find_answer(const Map *map, int *answer);

/* How many block moves find_answer risks on this map before it goes a cell at a time; perhaps 0. */
int block_budget(const Map *map);
