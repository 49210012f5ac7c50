/* Tiny maps, each drawn to make one classic mistake show, in every format where it can. */
#pragma once

#include "problem/map.h"

extern const int trap_count;

/* Returns false when memory runs out. */
bool trap_draw(Map *map, int index, const Problem *problem);
