/* A breadth-first search in which no branch depends on the walls, since in a maze the processor
 * would guess such branches wrong. Each cell holds the set of ways out of it, and a table turns
 * that set into pushes. Popping a cell empties it, so a later visit leads nowhere. */
#include <stdlib.h>

#include "base/buffer.h"
#include "base/common.h"
#include "solve/solvers.h"

/* A bit for each Direction, and one for an exit. */
typedef uint8_t Ways;
enum {
    VERTICAL = 1 << UP | 1 << DOWN,
    HORIZONTAL = 1 << LEFT | 1 << RIGHT,
    ANY_DIRECTION = VERTICAL | HORIZONTAL,
    EXIT = 1 << STRAIGHT_DIRECTIONS,
    WAY_BITS = STRAIGHT_DIRECTIONS + 1,
};

/* A cell, above the ways that may be taken from it: never back, and EXIT only for the runner. */
typedef uint32_t Visit;
_Static_assert(MAP_MOST_CELLS <= UINT32_MAX >> WAY_BITS, "a visit holds any cell");

/* One minute's visits. The hazard's come first, so it wins ties. */
typedef struct {
    Visit *visits;
    size_t count, capacity;
} Level;

typedef struct {
    const Map *map;
    Ways *grid;
    Level levels[2];
    /* By set of ways: how many there are, and what each adds to a visit that allows them all. */
    uint8_t move_counts[ANY_DIRECTION + 1];
    Visit moves[ANY_DIRECTION + 1][STRAIGHT_DIRECTIONS];
} Solver;

/* The bits of 1, 4, 16 and 64 numbers from n on. */
// clang-format off
#define BITS_1(n) {(n) & 1, (n) >> 1 & 1, (n) >> 2 & 1, (n) >> 3 & 1, \
                   (n) >> 4 & 1, (n) >> 5 & 1, (n) >> 6 & 1, (n) >> 7}
// clang-format on
#define BITS_4(n) BITS_1(n), BITS_1((n) + 1), BITS_1((n) + 2), BITS_1((n) + 3)
#define BITS_16(n) BITS_4(n), BITS_4((n) + 4), BITS_4((n) + 8), BITS_4((n) + 12)
#define BITS_64(n) BITS_16(n), BITS_16((n) + 16), BITS_16((n) + 32), BITS_16((n) + 48)

/* The low eight bits, each in a byte of its own. */
static uint64_t bytes_of(Bits bits)
{
    static const uint8_t table[256][8] = {BITS_64(0), BITS_64(64), BITS_64(128), BITS_64(192)};
    uint64_t bytes;

    memcpy(&bytes, table[bits & 0xFF], sizeof bytes);
    return bytes;
}

static void find_ways(const Map *map, Cell first, Ways ways[64])
{
    const Bits up = floor_from(map, first - map->columns);
    const Bits down = floor_from(map, first + map->columns);
    const Bits left = floor_from(map, first - 1);
    const Bits right = floor_from(map, first + 1);

    for (int i = 0; i < 64; i += 8) {
        const uint64_t eight = bytes_of(up >> i) << UP | bytes_of(down >> i) << DOWN |
                               bytes_of(left >> i) << LEFT | bytes_of(right >> i) << RIGHT;
        memcpy(ways + i, &eight, sizeof eight);
    }
}

static void mark_exit(void *context, int row, int column)
{
    Solver *solver = context;

    solver->grid[map_cell(solver->map, row, column)] |= EXIT;
}

static bool lay_grid(Solver *solver)
{
    const Map map = *solver->map;
    Ways *grid = solver->grid = malloc((size_t)map_cells(&map) + 64);

    if (!grid)
        return false;
    Cell first = 0;
    do
        find_ways(&map, first, grid + first);
    while ((first += 64) < map_cells(&map));
    for (int row = 0; row < map.rows; row++) {
        grid[map_cell(&map, row, 0)] &= (Ways) ~(1U << LEFT);
        grid[map_cell(&map, row, map.columns - 1)] &= (Ways) ~(1U << RIGHT);
    }
    for (int column = 0; column < map.columns; column++)
        grid[map_cell(&map, map.rows - 1, column)] &= (Ways) ~(1U << DOWN);
    visit_exits(&map, mark_exit, solver);
    if (map.goal != NO_CELL)
        grid[map.goal] = 0;
    return true;
}

static void list_moves(Solver *solver)
{
    for (unsigned ways = 0; ways <= ANY_DIRECTION; ways++)
        for (int direction = 0; direction < STRAIGHT_DIRECTIONS; direction++)
            if (ways >> direction & 1)
                solver->moves[ways][solver->move_counts[ways]++] =
                    ((Visit)map_offset(solver->map, direction) << WAY_BITS) -
                    (1U << opposite(direction));
}

static bool reserve(Level *level, size_t count)
{
    if (count <= level->capacity)
        return true;
    Visit *visits = grow(level->visits, &level->capacity, count, sizeof *visits);
    if (visits)
        level->visits = visits;
    return visits != NULL;
}

static bool start_at(Level *level, Cell cell, Visit ways)
{
    if (!reserve(level, level->count + 1))
        return false;
    level->visits[level->count++] = (Visit)cell << WAY_BITS | ways;
    return true;
}

static bool seed(Solver *solver)
{
    const Map *map = solver->map;

    for (Cell cell = map_next_source(map, 0); cell < map_cells(map);
         cell = map_next_source(map, cell + 1))
        if (!start_at(&solver->levels[0], cell, ANY_DIRECTION))
            return false;
    return start_at(&solver->levels[0], map->runner, ANY_DIRECTION | EXIT);
}

/* Takes a runner that is alone to the end of a straight corridor. Returns the minutes passed. The
 * cells need no emptying: nobody is left behind to enter them. */
static int sprint(const Solver *solver, Visit *visit)
{
    const Ways *at = solver->grid + (*visit >> WAY_BITS);
    const Ways corridor = *at;
    const unsigned ahead = corridor & *visit;
    int minutes = 0;

    if ((corridor != VERTICAL && corridor != HORIZONTAL) || ahead == corridor)
        return 0;
    const int step = map_offset(solver->map, (Direction)__builtin_ctz(ahead));
    for (; *at == corridor; at += step)
        minutes++;
    *visit += (Visit)(minutes * step) << WAY_BITS;
    return minutes;
}

/* Fills `next`, unless it finds the runner on an exit; returns whether it did. */
static bool expand(const Solver *solver, Level now, Level *next)
{
    Ways *grid = solver->grid;
    Visit *end = next->visits;

    for (size_t i = 0; i < now.count; i++) {
        const Visit visit = now.visits[i];
        const unsigned ways = grid[visit >> WAY_BITS] & visit;
        if (ways & EXIT)
            return true;
        grid[visit >> WAY_BITS] = 0;
        /* All four are written; only the real ones are counted. */
        Visit pushes[STRAIGHT_DIRECTIONS];
        for (int move = 0; move < STRAIGHT_DIRECTIONS; move++)
            pushes[move] = (visit | ANY_DIRECTION) + solver->moves[ways][move];
        memcpy(end, pushes, sizeof pushes);
        end += solver->move_counts[ways];
    }
    next->count = (size_t)(end - next->visits);
    return false;
}

static bool has_runner(const Level *level)
{
    return level->count > 0 && level->visits[level->count - 1] & EXIT;
}

static int run(Solver *solver)
{
    Level *now = &solver->levels[0];
    Level *next = &solver->levels[1];

    for (int minute = 0; has_runner(now); minute++) {
        if (now->count == 1)
            minute += sprint(solver, now->visits);
        if (!reserve(next, now->count * STRAIGHT_DIRECTIONS))
            return SOLVE_OUT_OF_MEMORY;
        if (expand(solver, *now, next))
            return minute;
        Level *spent = now;
        now = next;
        next = spent;
    }
    return NO_ESCAPE;
}

int solve_by_cells(const Map *map)
{
    Solver solver = {.map = map};

    list_moves(&solver);
    const int result = lay_grid(&solver) && seed(&solver) ? run(&solver) : SOLVE_OUT_OF_MEMORY;
    free(solver.grid);
    free(solver.levels[0].visits);
    free(solver.levels[1].visits);
    return result;
}
