/* A breadth-first search on bit planes, in which a few vector shifts move a whole block's frontier
 * on by a minute. Only the blocks near a frontier are awake.
 *
 * A plane is cut into upright strips, one block wide, and stored strip after strip. So a block's
 * rows lie together, and moving up or down is a load from one row away. Empty blocks surround the
 * map, so no load needs a check. */
#include <stdlib.h>

#include "base/common.h"
#include "solve/solvers.h"

typedef uint16_t Row;
typedef Row Block __attribute__((vector_size(BLOCK_SIDE * sizeof(Row)), aligned(2), may_alias));

/* For this long, a frontier stays within the blocks that touch its quarter of a block. */
enum { MINUTES_A_ROUND = BLOCK_SIDE / 2 };

/* A block is known by the index of its top row. One that falls asleep keeps old frontier cells,
 * which do no harm: their neighbours are all taken. */
typedef struct {
    Row *now, *next;
    int *awake, *waking;
    int awake_count;
} Frontier;

typedef struct {
    int strip; /* the distance to the same row in the next strip */
    Row *untaken, *exits;
    Frontier sides[SIDE_COUNT];
    bool *listed; /* by block; all false between rounds */
    void *planes, *lists;
} Solver;

static ALWAYS_INLINE Block *block_at(Row *plane, int index)
{
    return (Block *)(plane + index);
}

typedef struct {
    uint64_t top, bottom;
} Halves;

/* Each half's rows are merged into four, which keep their columns. */
static ALWAYS_INLINE Halves halves_of(const Block *block)
{
    uint64_t words[4];

    memcpy(words, block, sizeof words);
    return (Halves){words[0] | words[1], words[2] | words[3]};
}

static ALWAYS_INLINE bool has_cells(const Block *block)
{
    const Halves halves = halves_of(block);

    return (halves.top | halves.bottom) != 0;
}

/* Works on copies, since for all the compiler knows, storing a block could change the originals. */
static ALWAYS_INLINE void advance(const Solver *solver, Frontier *side)
{
    const Solver planes = *solver;
    const Frontier old = *side;

    for (int i = 0; i < old.awake_count; i++) {
        const int at = old.awake[i];
        Row *now = old.now + at;
        const Block here = *block_at(now, 0);
        const Block reach = here << 1 | here >> 1 | *block_at(now, -1) | *block_at(now, 1) |
                            *block_at(now, -planes.strip) >> (BLOCK_SIDE - 1) |
                            *block_at(now, planes.strip) << (BLOCK_SIDE - 1);
        const Block untaken = *block_at(planes.untaken, at);
        *block_at(old.next, at) = untaken & reach;
        *block_at(planes.untaken, at) = untaken & ~reach;
    }
    side->now = old.next;
    side->next = old.now;
}

/* Whether an exit in one of the side's awake blocks is set in that plane too. */
static ALWAYS_INLINE bool meets_exit(const Solver *solver, const Frontier *side, Row *plane)
{
    Block met = {0};

    for (int i = 0; i < side->awake_count; i++)
        met |= *block_at(plane, side->awake[i]) & *block_at(solver->exits, side->awake[i]);
    return has_cells(&met);
}

/* Keeps the blocks with cells in either plane. Lists are built without branches: each block is
 * written, and counted only if it belongs. */
static ALWAYS_INLINE int keep_with_cells(int *blocks, int count, Row *plane, Row *other)
{
    int kept = 0;

    for (int i = 0; i < count; i++) {
        const int at = blocks[i];
        const Block cells = *block_at(plane, at) | *block_at(other, at);
        blocks[kept] = at;
        kept += has_cells(&cells);
    }
    return kept;
}

static ALWAYS_INLINE int wake_around(const Solver *solver, const Frontier *side, int at, int count)
{
    const uint64_t left = 0x00FF00FF00FF00FF;
    const Halves halves = halves_of(block_at(side->now, at));
    const uint64_t near_rows[3] = {halves.top, halves.top | halves.bottom, halves.bottom};
    const uint64_t near_columns[3] = {left, UINT64_MAX, ~left};

    for (int x = 0; x < 3; x++)
        for (int y = 0; y < 3; y++) {
            const int block = at + (x - 1) * solver->strip + (y - 1) * BLOCK_SIDE;
            bool *listed = &solver->listed[(unsigned)block / BLOCK_SIDE];
            const bool is_near = (near_rows[y] & near_columns[x]) != 0;
            side->waking[count] = block;
            count += is_near & !*listed;
            *listed |= is_near;
        }
    return count;
}

/* Lists the blocks that the side can enter in the coming round. */
static ALWAYS_INLINE void wake(const Solver *shared, Frontier *side)
{
    const Solver solver = *shared;
    const Frontier old = *side;
    const int occupied = keep_with_cells(old.awake, old.awake_count, old.now, old.now);
    int count = 0;

    for (int i = 0; i < occupied; i++)
        count = wake_around(&solver, &old, old.awake[i], count);
    for (int i = 0; i < count; i++)
        solver.listed[(unsigned)old.waking[i] / BLOCK_SIDE] = false;
    side->awake = old.waking;
    side->waking = old.awake;
    side->awake_count = keep_with_cells(old.waking, count, solver.untaken, old.now);
}

static ALWAYS_INLINE int run(Solver *solver, Budget budget)
{
    Frontier *hazard = &solver->sides[HAZARD];
    Frontier *runner = &solver->sides[RUNNER];

    for (int minute = 0;;) {
        wake(solver, hazard);
        wake(solver, runner);
        if (runner->awake_count == 0)
            return NO_ESCAPE;
        budget.moves -= MINUTES_A_ROUND * (hazard->awake_count + runner->awake_count);
        if (budget.moves < 0 || minute > budget.minutes)
            return SOLVE_OVER_BUDGET;
        const bool is_near_exit = meets_exit(solver, runner, solver->exits);
        for (const int end = minute + MINUTES_A_ROUND; minute < end; minute++) {
            if (is_near_exit && meets_exit(solver, runner, runner->now))
                return minute;
            advance(solver, hazard);
            advance(solver, runner);
        }
    }
}

AVX2_CODE static int run_with_avx2(Solver *solver, Budget budget)
{
    return run(solver, budget);
}

static int index_of(const Solver *solver, int row, int column)
{
    return (column / BLOCK_SIDE + 1) * solver->strip + BLOCK_SIDE + row;
}

static Row bit_of(int column)
{
    return (Row)(1U << column % BLOCK_SIDE);
}

static bool allocate(Solver *solver, const Map *map)
{
    enum { PLANES = 2 + 2 * SIDE_COUNT, LISTS = 2 * SIDE_COUNT };

    solver->strip = (divide_up(map->rows, BLOCK_SIDE) + 1) * BLOCK_SIDE;
    const size_t rows = (size_t)index_of(solver, BLOCK_SIDE, map->columns + 2 * BLOCK_SIDE);
    const size_t blocks = rows / BLOCK_SIDE;
    /* Aligned by hand: with aligned_alloc, glibc takes fresh pages for case after case. */
    Row *planes = solver->planes = calloc(PLANES * blocks + 1, sizeof(Block));
    int *lists = solver->lists = malloc(LISTS * blocks * sizeof *lists);
    solver->listed = calloc(blocks, sizeof *solver->listed);
    if (!planes || !lists || !solver->listed)
        return false;
    planes += -(uintptr_t)planes % sizeof(Block) / sizeof(Row);
    solver->untaken = planes;
    solver->exits = planes + rows;
    for (Side side = 0; side < SIDE_COUNT; side++, lists += 2 * blocks) {
        planes += 2 * rows;
        solver->sides[side] = (Frontier){planes, planes + rows, lists, lists + blocks, 0};
    }
    return true;
}

/* Copies the four strips that start at that column, or as many as there are. */
static void lay_strips(Solver *solver, const Map *shared, int column)
{
    const Map map = *shared;
    const int width = min_int(64, map.columns - column);
    const Bits inside = ~(Bits)0 >> (64 - width);
    const int top = index_of(solver, 0, column);
    Row *hazard = solver->sides[HAZARD].now;

    for (int row = 0; row < map.rows; row++) {
        const Cell cell = map_cell(&map, row, column);
        Bits sources = bits_from(map.sources, cell) & inside;
        Bits untaken = ~bits_from(map.walls, cell) & inside & ~sources;
        for (int at = top + row; untaken; at += solver->strip, untaken >>= BLOCK_SIDE)
            solver->untaken[at] = (Row)untaken;
        for (int at = top + row; sources; at += solver->strip, sources >>= BLOCK_SIDE)
            hazard[at] = (Row)sources;
    }
}

static void mark_exit(void *context, int row, int column)
{
    Solver *solver = context;

    solver->exits[index_of(solver, row, column)] |= bit_of(column);
}

static void wake_block_of(const Solver *solver, Frontier *side, int row, int column)
{
    side->awake[side->awake_count++] = index_of(solver, row - row % BLOCK_SIDE, column);
}

static void place_runner(Solver *solver, int row, int column)
{
    solver->sides[RUNNER].now[index_of(solver, row, column)] = bit_of(column);
    solver->untaken[index_of(solver, row, column)] ^= bit_of(column);
    wake_block_of(solver, &solver->sides[RUNNER], row, column);
}

static void lay_planes(Solver *solver, const Map *map)
{
    for (int column = 0; column < map->columns; column += 64)
        lay_strips(solver, map, column);
    for (int column = 0; column < map->columns; column += BLOCK_SIDE)
        for (int row = 0; row < map->rows; row += BLOCK_SIDE)
            wake_block_of(solver, &solver->sides[HAZARD], row, column);
    place_runner(solver, map_row(map, map->runner), map_column(map, map->runner));
    visit_exits(map, mark_exit, solver);
    if (map->goal != NO_CELL) {
        const int column = map_column(map, map->goal);
        solver->untaken[index_of(solver, map_row(map, map->goal), column)] ^= bit_of(column);
    }
}

int solve_by_blocks(const Map *map, Budget budget, Instructions instructions)
{
    Solver solver = {0};
    int result = SOLVE_OUT_OF_MEMORY;

    if (allocate(&solver, map)) {
        lay_planes(&solver, map);
        result = uses_avx2(instructions) ? run_with_avx2(&solver, budget) : run(&solver, budget);
    }
    free(solver.planes);
    free(solver.lists);
    free(solver.listed);
    return result;
}
