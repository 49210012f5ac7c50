/* Two searches for the answer alone: find_answer picks one. Both rest on two facts.
 *
 * One mark a cell serves both sides. The hazard need not cross the runner's trail, because the
 * runner is ahead of it everywhere that the trail leads.
 *
 * The runner has won on reaching an exit: a cell on the border, or beside the den. */
#pragma once

#include "base/cpu.h"
#include "problem/map.h"

/* A solver returns the first minute in which the runner stands on an exit, NO_ESCAPE, or these. */
enum { SOLVE_OUT_OF_MEMORY = NO_ESCAPE - 1, SOLVE_OVER_BUDGET = NO_ESCAPE - 2 };

/* Moves a cell at a time: the faster one in corridors. */
int solve_by_cells(const Map *map);

/* Moves a square block of cells at a time: the faster one on open ground. It gives up past either
 * limit of its budget. */
enum { BLOCK_SIDE = 16 };
typedef struct {
    int moves, minutes;
} Budget;
int solve_by_blocks(const Map *map, Budget budget, Instructions instructions);

/* What find_answer risks on blocks before it goes a cell at a time; perhaps no moves at all. */
Budget block_budget(const Map *map);

typedef void ExitVisitor(void *context, int row, int column);

static inline void visit_if_floor(const Map *map, int row, int column, ExitVisitor *visit,
                                  void *context)
{
    if (!map_is_wall(map, map_cell(map, row, column)))
        visit(context, row, column);
}

/* An exit may be visited more than once. */
static inline void visit_exits(const Map *map, ExitVisitor *visit, void *context)
{
    if (problem_has_goal(map->problem)) {
        const Neighbours around = map_neighbours(map, map->goal);
        for (int direction = 0; direction < around.count; direction++) {
            const Cell cell = around.at[direction];
            if (cell != NO_CELL)
                visit_if_floor(map, map_row(map, cell), map_column(map, cell), visit, context);
        }
        return;
    }
    for (int row = 0; row < map->rows; row++) {
        visit_if_floor(map, row, 0, visit, context);
        visit_if_floor(map, row, map->columns - 1, visit, context);
    }
    for (int column = 0; column < map->columns; column++) {
        visit_if_floor(map, 0, column, visit, context);
        visit_if_floor(map, map->rows - 1, column, visit, context);
    }
}

/* Which of the 64 cells from that one are not walls. The cell may be off either end of the map. */
static inline Bits floor_from(const Map *map, Cell cell)
{
    if (cell <= -64 || cell >= map_cells(map))
        return 0;
    return cell < 0 ? ~map->walls[0] << -cell : ~bits_from(map->walls, cell);
}
