/* The answer alone, without a record of how it was found. */
#pragma once

#include "search/record.h"

/* Sets the minute of the escape, or NO_ESCAPE. Returns false when memory runs out. */
bool find_answer(const Map *map, int *answer);
