/* Stages a race on a map that has only walls.
 *
 * The map gets one goal, a door in its border with a single open side. A hazard that catches the
 * runner anywhere on a shortest route would also be first at that door, so the runner escapes
 * exactly if it starts nearer to the door than every source. One search from the door therefore
 * tells where to put them all. */
#pragma once

#include "base/random.h"
#include "problem/map.h"

/* A narrow escape is one that a minute's delay would lose. */
typedef enum { ENDING_ESCAPE, ENDING_NARROW, ENDING_NONE, ENDING_ANY } Ending;

typedef struct {
    Ending ending; /* not ENDING_ANY, nor narrow without a source */
    int sources;
    int standard; /* from 0, for any race at all, to 100, for one well worth watching */
} Race;

typedef enum { RACE_PLACED, RACE_DOES_NOT_FIT, RACE_OUT_OF_MEMORY } Placement;

/* Unless the goal is the den, the map's border must be all wall. */
Placement place_race(Map *map, Race race, Random *random);
