#include "check/probes.h"

#include "check/sample.h"

enum { PROBE_SIDE = 8, LEAST_RANDOM_PROBES = 40 };

/* In the hedgehog's symbols, with a space after each row but the last. Where the goal is the edge,
 * D is a way out. */
static const char *const drawings[] = {
    "#### #S.D ####",           /* no hazard at all */
    "#### #S.* ##D#",           /* a tie */
    "##### *S..D #####",        /* the hazard takes each cell as the runner leaves it */
    "#### #S.D ##.# ##.# ##*#", /* the hazard comes too late */
    "#### #S.D ###. ###. ###*", /* or a minute late, to the way out itself */
    "*#*# #S.D ####",           /* only the second source matters */
    "##*# #S.D *###",           /* only the first one does */
    "##### #S..D ##### ###*#",  /* a wall holds the hazard back */
    "##### #S#.D #####",        /* a wall holds the runner back */
    "*D...S",                   /* the den holds the water back */
    "#S# ### ##D",              /* a start on the border, and no move to make */
    "*S* *** **D",              /* the same, among sources */
    "### #S# ##D",              /* walled in */
    "#D# #.# #S# ###",          /* the way out is up */
    "#### D.S# ####",           /* or to the left */
    "*.D# ##.# ##S# ####",      /* the hazard runs along the top edge */
    "###* ###. #S.D ####",      /* or the right one */
    "#### D.S# .### *###",      /* or the left one */
    "### #S# #.# #D*",          /* or the bottom one, of a tall map */
    "S",                        /* the smallest map */
};
const int trap_count = COUNT(drawings);

bool trap_draw(Map *map, int index, const Problem *problem)
{
    const char *drawing = drawings[index];
    const int columns = (int)strcspn(drawing, " ");
    const int rows = ((int)strlen(drawing) + 1) / (columns + 1);
    const bool adds_goal = problem_has_goal(problem) && !strchr(drawing, 'D');

    if (!map_init(map, rows, columns + adds_goal, problem))
        return false;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            const Tile tile = format_tile(&formats[BOJ3055], drawing[row * (columns + 1) + column]);
            if (tile != TILE_GOAL || problem_has_goal(problem))
                map_put(map, map_cell(map, row, column), tile);
        }
    if (adds_goal)
        map_put(map, map_cells(map) - 1, TILE_GOAL);
    return true;
}

bool probe_draw(Examiner *examiner, Probes *probes, const Problem *problem, Map *map)
{
    const int index = probes->drawn++;

    return !examiner->failed &&
           examiner_expect(examiner, index < trap_count
                                         ? trap_draw(map, index, problem)
                                         : sample_draw(map, problem, PROBE_SIDE, &probes->random));
}

bool probes_are_few(const Probes *probes)
{
    return probes->drawn < trap_count + LEAST_RANDOM_PROBES;
}
