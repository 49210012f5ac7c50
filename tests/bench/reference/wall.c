/* A tight textbook BFS for boj2206. A state is twice a cell, plus one once a wall is broken; a
 * cell's byte holds a visited flag for each. */
#include "textbook.h"

enum { SIDE = 1000, WALL = '1' - '0', SEEN_WHOLE = 2, SEEN_BROKEN = 4 };

static char grid[(SIDE + 2) * (SIDE + 2)];
static int queue[2 * SIDE * SIDE];

static int solve(int stride, int goal)
{
    const int step[4] = {-stride, stride, -1, 1};
    int tail = 0;

    queue[tail++] = 2 * (stride + 1);
    grid[stride + 1] |= SEEN_WHOLE;
    for (int head = 0, cells = 1; head < tail; cells++)
        for (const int level_end = tail; head < level_end;) {
            const int cell = queue[head] / 2, broken = queue[head++] % 2;
            if (cell == goal)
                return cells;
            for (int i = 0; i < 4; i++) {
                const int next = cell + step[i], walls = broken + (grid[next] & WALL);
                if (walls <= 1 && !(grid[next] & SEEN_WHOLE << walls)) {
                    grid[next] |= SEEN_WHOLE << walls;
                    queue[tail++] = 2 * next + walls;
                }
            }
        }
    return -1;
}

int main(void)
{
    for (int rows; (rows = read_number());) {
        const int columns = read_number();
        if (rows > SIDE || columns > SIDE ||
            !read_rows(grid, rows, columns, SEEN_WHOLE | SEEN_BROKEN))
            return 1;
        printf("%d\n", solve(columns + 2, rows * (columns + 2) + columns));
    }
    return 0;
}
