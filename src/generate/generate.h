/* Maps made to order. Only integers are used, so a seed gives the same map on every machine. */
#pragma once

#include "base/text.h"
#include "generate/placement.h"
#include "generate/terrain.h"

/* Fits an 80 x 24 screen. Both are odd, as suits a maze. */
enum { USUAL_ROWS = 17, USUAL_COLUMNS = 37 };

typedef struct {
    const Terrain *terrain;
    int rows, columns; /* at least 1 each, and within MAP_MOST_CELLS */
    const Problem *problem;
    int walls; /* in percent, of what is inside the frame */
    int sources;
    Ending ending;
} Recipe;

/* For a list of choices, by Ending: NULL past the last. */
const char *ending_name(int index);

Recipe recipe_for(const Terrain *terrain, int rows, int columns, const Problem *problem);

/* Makes a valid map, or fails and leaves nothing to free. */
bool generate_map(const Recipe *recipe, Random *random, Map *map, Text *error);
