/* Small random maps. Plain noise is mostly a walkover or a rout, which few mistakes get wrong, so
 * these are built to be close races. */
#pragma once

#include "base/random.h"
#include "problem/map.h"

/* `most_side` is at least 3. Returns false when memory runs out. */
bool sample_draw(Map *map, const Problem *problem, int most_side, Random *random);
