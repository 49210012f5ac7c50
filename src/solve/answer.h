/* The answer alone, without a record of how it was found. */
#pragma once

#include "search/route.h"

/* Sets the minute of the escape, or NO_ESCAPE. Returns false when memory runs out. */
bool find_answer(const Map *map, int *answer);

/* The same, with a shortest route if there is an escape. */
bool find_route(const Map *map, int *answer, Route *route);
