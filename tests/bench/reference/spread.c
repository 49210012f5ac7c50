/* A tight textbook BFS for boj7576 or, built with -DWAYS=6, boj7569. */
#include "textbook.h"

#ifndef WAYS
#define WAYS 4
#endif

enum { MOST_CELLS = 1000000 };

static char unripe[102 * 102 * 102];
static int queue[MOST_CELLS];

static int solve(int columns, int rows, int layers)
{
    const int stride = columns + 2, layer = stride * (rows + 2), first = WAYS == 6 ? layer : 0;
    const int step[6] = {-stride, stride, -1, 1, -layer, layer};
    int tail = 0, tomatoes = 0, day = -1;

    memset(unripe, 0, layers * layer + 2 * first);
    for (int z = 0; z < layers; z++)
        for (int y = 1; y <= rows; y++)
            for (int x = 1, cell = first + z * layer + y * stride + 1; x <= columns; x++, cell++) {
                const int value = read_number();
                unripe[cell] = value == 0;
                tomatoes += value >= 0;
                if (value == 1)
                    queue[tail++] = cell;
            }
    for (int head = 0; head < tail; day++)
        for (const int level_end = tail; head < level_end;) {
            const int cell = queue[head++];
            for (int i = 0; i < WAYS; i++)
                if (unripe[cell + step[i]])
                    unripe[queue[tail++] = cell + step[i]] = 0;
        }
    return tail == tomatoes ? day : -1;
}

int main(void)
{
    for (int columns; (columns = read_number());) {
        const int rows = read_number();
        printf("%d\n", solve(columns, rows, WAYS == 6 ? read_number() : 1));
    }
    return 0;
}
