/* A run is a stretch of open cells in a row. Each is joined to the runs that it touches in the row
 * above, in a union-find forest, and the trees that are left are the regions. */
#include "solve/regions.h"

#include <stdlib.h>

/* Runs are numbered in reading order. Each has its parent or, at a root, minus the tree's cells. */
typedef int Forest;

/* 64 columns of a row. */
typedef struct {
    Bits open;
    Bits follows; /* an open cell */
    Bits starts;  /* a run */
    int runs;     /* that start before these columns, in any row */
} Piece;

/* All zeros but `runs` is the piece before the first. The last may be past the end of the row. */
static ALWAYS_INLINE Piece next_piece(Piece last, const Map *map, int row, int column)
{
    const int width = map->columns - column;
    const Bits inside = width < 64 ? ((Bits)1 << width) - 1 : ~(Bits)0;
    const Bits open = ~bits_from(map->walls, map_cell(map, row, column)) & inside;
    const Bits follows = open << 1 | last.open >> 63;

    return (Piece){open, follows, open & ~follows, last.runs + __builtin_popcountll(last.starts)};
}

/* The last run that starts at or before the lowest of those columns. */
static ALWAYS_INLINE int run_at(Piece piece, Bits columns)
{
    return piece.runs + __builtin_popcountll(piece.starts & (columns ^ (columns - 1))) - 1;
}

/* Makes a tree of each run in the row. Returns how many runs there then are. */
static ALWAYS_INLINE int plant_row(Forest *forest, int runs, const Map *map, int row)
{
    Piece piece = {0};
    int ended = runs;

    for (int column = 0; column <= map->columns; column += 64) {
        piece = next_piece(piece, map, row, column);
        for (Bits starts = piece.starts; starts; starts &= starts - 1)
            forest[runs++] = column + __builtin_ctzll(starts);
        for (Bits ends = piece.follows & ~piece.open; ends; ends &= ends - 1)
            forest[ended++] -= column + __builtin_ctzll(ends);
    }
    return runs;
}

/* Most runs are a root or next to one, so the first step is taken without a branch. */
static ALWAYS_INLINE int root_of(Forest *forest, int run)
{
    int root = forest[run] < 0 ? run : forest[run];

    while (forest[root] >= 0)
        root = forest[run] = forest[root];
    return root;
}

static ALWAYS_INLINE void graft(Forest *forest, int root, int other_root)
{
    forest[root] += forest[other_root];
    forest[other_root] = root;
}

/* The smaller tree goes under the larger, which keeps them low. */
static ALWAYS_INLINE void join(Forest *forest, int run, int other_run)
{
    const int a = root_of(forest, run);
    const int b = root_of(forest, other_run);
    const int larger = forest[a] <= forest[b] ? a : b;

    if (a != b)
        graft(forest, larger, a + b - larger);
}

/* Two runs touch where one of them starts. For corners, each counts as one cell longer. */
static ALWAYS_INLINE void join_row(Forest *forest, Piece above, Piece here, const Map *map, int row,
                                   Bits corners)
{
    for (int column = 0; column < map->columns; column += 64) {
        above = next_piece(above, map, row - 1, column);
        here = next_piece(here, map, row, column);
        Bits at = here.starts & (above.open | (above.follows & corners));
        for (; at; at &= at - 1)
            graft(forest, root_of(forest, run_at(above, at)), run_at(here, at));
        at = above.starts & here.follows & (here.open | corners);
        for (; at; at &= at - 1)
            join(forest, run_at(above, at), run_at(here, at));
    }
}

/* Returns how many runs there are. */
static ALWAYS_INLINE int grow_forest(Forest *forest, const Map *shared, bool joins_corners)
{
    const Map map = *shared;
    int runs = 0;

    for (int row = 0, before_above = 0; row < map.rows; row++) {
        const int before = runs;
        runs = plant_row(forest, runs, &map, row);
        if (row > 0)
            join_row(forest, (Piece){.runs = before_above}, (Piece){.runs = before}, &map, row,
                     joins_corners ? ~(Bits)0 : 0);
        before_above = before;
    }
    return runs;
}

/* For the instruction that counts bits, which comes with AVX2. */
AVX2_CODE static int grow_forest_with_avx2(Forest *forest, const Map *map, bool joins_corners)
{
    return grow_forest(forest, map, joins_corners);
}

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Small sizes are tallied, and there can be few others, so this takes linear time. */
static void sort_sizes(int *sizes, int count)
{
    enum { SMALL = 256 };
    int tally[SMALL] = {0};
    int *large = sizes + count;

    for (int i = count - 1; i >= 0; i--)
        if (sizes[i] < SMALL)
            tally[sizes[i]]++;
        else
            *--large = sizes[i];
    qsort(large, (size_t)(sizes + count - large), sizeof *sizes, ascending);
    for (int size = 1; sizes < large; size++)
        while (tally[size]-- > 0)
            *sizes++ = size;
}

int *region_sizes(const Map *map, bool joins_corners, Instructions instructions, int *count)
{
    Forest *forest =
        malloc((size_t)map->rows * (size_t)divide_up(map->columns, 2) * sizeof *forest);
    int roots = 0;

    if (!forest)
        return NULL;
    const int runs = uses_avx2(instructions) ? grow_forest_with_avx2(forest, map, joins_corners)
                                             : grow_forest(forest, map, joins_corners);
    /* The sizes take the forest's place. */
    for (int run = 0; run < runs; run++) {
        const int size = -forest[run];
        forest[roots] = size;
        roots += size > 0;
    }
    sort_sizes(forest, roots);
    *count = roots;
    return forest;
}
