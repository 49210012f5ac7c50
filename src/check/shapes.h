/* Maps of any size, each hard on a program in one way. They paint an open map: a line of three
 * cells or more, or for the others, at least 3 rows and 4 columns. */
#pragma once

#include "base/random.h"
#include "problem/map.h"

typedef void Painter(Map *map, Random *random);

Painter paint_line;   /* one row or one column */
Painter paint_room;   /* the most shortest routes for the runner */
Painter paint_vault;  /* the most for the hazard, which is walled in; needs 5 x 5 */
Painter paint_snake;  /* the longest route, and no hazard: too small an infinity shows */
Painter paint_chase;  /* the same, with the hazard one step behind */
Painter paint_prison; /* the widest frontier, and no way out */
Painter paint_crowd;  /* the most sources; needs 5 rows */
Painter paint_ambush; /* nearly as many, of which only the last matters; needs 6 rows */
Painter paint_rubble; /* a long chase among scattered walls */

void wall_the_border(Map *map);
