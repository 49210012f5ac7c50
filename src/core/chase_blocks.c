/* A breadth-first search on bit planes, in which a few vector shifts move a whole block's frontier
 * on by a minute. Only the blocks near a frontier are awake.
 *
 * A plane is cut into upright strips, one block wide, and stored strip after strip. So a block's
 * rows lie together, and moving up or down is a load from one row away. Empty blocks surround the
 * map, so no load needs a check. */
#include <stdlib.h>

#include "base/common.h"
#include "core/chase.h"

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
} Chase;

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
static ALWAYS_INLINE void advance(const Chase *chase, Frontier *side)
{
    const Chase planes = *chase;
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
static ALWAYS_INLINE bool meets_exit(const Chase *chase, const Frontier *side, Row *plane)
{
    Block met = {0};

    for (int i = 0; i < side->awake_count; i++)
        met |= *block_at(plane, side->awake[i]) & *block_at(chase->exits, side->awake[i]);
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

static ALWAYS_INLINE int wake_around(const Chase *chase, const Frontier *side, int at, int count)
{
    const uint64_t left = 0x00FF00FF00FF00FF;
    const Halves halves = halves_of(block_at(side->now, at));
    const uint64_t near_rows[3] = {halves.top, halves.top | halves.bottom, halves.bottom};
    const uint64_t near_columns[3] = {left, UINT64_MAX, ~left};

    for (int x = 0; x < 3; x++)
        for (int y = 0; y < 3; y++) {
            const int block = at + (x - 1) * chase->strip + (y - 1) * BLOCK_SIDE;
            bool *listed = &chase->listed[(unsigned)block / BLOCK_SIDE];
            const bool is_near = (near_rows[y] & near_columns[x]) != 0;
            side->waking[count] = block;
            count += is_near & !*listed;
            *listed |= is_near;
        }
    return count;
}

/* Lists the blocks that the side can enter in the coming round. */
static ALWAYS_INLINE void wake(const Chase *shared, Frontier *side)
{
    const Chase chase = *shared;
    const Frontier old = *side;
    const int occupied = keep_with_cells(old.awake, old.awake_count, old.now, old.now);
    int count = 0;

    for (int i = 0; i < occupied; i++)
        count = wake_around(&chase, &old, old.awake[i], count);
    for (int i = 0; i < count; i++)
        chase.listed[(unsigned)old.waking[i] / BLOCK_SIDE] = false;
    side->awake = old.waking;
    side->waking = old.awake;
    side->awake_count = keep_with_cells(old.waking, count, chase.untaken, old.now);
}

static ALWAYS_INLINE int run(Chase *chase, Budget budget)
{
    Frontier *hazard = &chase->sides[HAZARD];
    Frontier *runner = &chase->sides[RUNNER];

    for (int minute = 0;;) {
        wake(chase, hazard);
        wake(chase, runner);
        if (runner->awake_count == 0)
            return NO_ESCAPE;
        budget.moves -= MINUTES_A_ROUND * (hazard->awake_count + runner->awake_count);
        if (budget.moves < 0 || minute > budget.minutes)
            return CHASE_OVER_BUDGET;
        const bool is_near_exit = meets_exit(chase, runner, chase->exits);
        for (const int end = minute + MINUTES_A_ROUND; minute < end; minute++) {
            if (is_near_exit && meets_exit(chase, runner, runner->now))
                return minute;
            advance(chase, hazard);
            advance(chase, runner);
        }
    }
}

AVX2_CODE static int run_with_avx2(Chase *chase, Budget budget)
{
    return run(chase, budget);
}

static int index_of(const Chase *chase, int row, int column)
{
    return (column / BLOCK_SIDE + 1) * chase->strip + BLOCK_SIDE + row;
}

static Row bit_of(int column)
{
    return (Row)(1U << column % BLOCK_SIDE);
}

static bool allocate(Chase *chase, const Map *map)
{
    enum { PLANES = 2 + 2 * SIDE_COUNT, LISTS = 2 * SIDE_COUNT };

    chase->strip = (divide_up(map->rows, BLOCK_SIDE) + 1) * BLOCK_SIDE;
    const size_t rows = (size_t)index_of(chase, BLOCK_SIDE, map->columns + 2 * BLOCK_SIDE);
    const size_t blocks = rows / BLOCK_SIDE;
    /* Aligned by hand: with aligned_alloc, glibc takes fresh pages for case after case. */
    Row *planes = chase->planes = calloc(PLANES * blocks + 1, sizeof(Block));
    int *lists = chase->lists = malloc(LISTS * blocks * sizeof *lists);
    chase->listed = calloc(blocks, sizeof *chase->listed);
    if (!planes || !lists || !chase->listed)
        return false;
    planes += -(uintptr_t)planes % sizeof(Block) / sizeof(Row);
    chase->untaken = planes;
    chase->exits = planes + rows;
    for (Side side = 0; side < SIDE_COUNT; side++, lists += 2 * blocks) {
        planes += 2 * rows;
        chase->sides[side] = (Frontier){planes, planes + rows, lists, lists + blocks, 0};
    }
    return true;
}

/* Copies the four strips that start at that column, or as many as there are. */
static void lay_strips(Chase *chase, const Map *shared, int column)
{
    const Map map = *shared;
    const int width = min_int(64, map.columns - column);
    const Bits inside = ~(Bits)0 >> (64 - width);
    const int top = index_of(chase, 0, column);
    Row *hazard = chase->sides[HAZARD].now;

    for (int row = 0; row < map.rows; row++) {
        const Cell cell = map_cell(&map, row, column);
        Bits sources = bits_from(map.sources, cell) & inside;
        Bits untaken = ~bits_from(map.walls, cell) & inside & ~sources;
        for (int at = top + row; untaken; at += chase->strip, untaken >>= BLOCK_SIDE)
            chase->untaken[at] = (Row)untaken;
        for (int at = top + row; sources; at += chase->strip, sources >>= BLOCK_SIDE)
            hazard[at] = (Row)sources;
    }
}

static void mark_exit(void *context, int row, int column)
{
    Chase *chase = context;

    chase->exits[index_of(chase, row, column)] |= bit_of(column);
}

static void wake_block_of(const Chase *chase, Frontier *side, int row, int column)
{
    side->awake[side->awake_count++] = index_of(chase, row - row % BLOCK_SIDE, column);
}

static void place_runner(Chase *chase, int row, int column)
{
    chase->sides[RUNNER].now[index_of(chase, row, column)] = bit_of(column);
    chase->untaken[index_of(chase, row, column)] ^= bit_of(column);
    wake_block_of(chase, &chase->sides[RUNNER], row, column);
}

static void lay_planes(Chase *chase, const Map *map)
{
    for (int column = 0; column < map->columns; column += 64)
        lay_strips(chase, map, column);
    for (int column = 0; column < map->columns; column += BLOCK_SIDE)
        for (int row = 0; row < map->rows; row += BLOCK_SIDE)
            wake_block_of(chase, &chase->sides[HAZARD], row, column);
    place_runner(chase, map_row(map, map->runner), map_column(map, map->runner));
    visit_exits(map, mark_exit, chase);
    if (map->den != NO_CELL) {
        const int column = map_column(map, map->den);
        chase->untaken[index_of(chase, map_row(map, map->den), column)] ^= bit_of(column);
    }
}

int chase_by_blocks(const Map *map, Budget budget, Instructions instructions)
{
    Chase chase = {0};
    int result = CHASE_OUT_OF_MEMORY;

    if (allocate(&chase, map)) {
        lay_planes(&chase, map);
        result = uses_avx2(instructions) ? run_with_avx2(&chase, budget) : run(&chase, budget);
    }
    free(chase.planes);
    free(chase.lists);
    free(chase.listed);
    return result;
}
