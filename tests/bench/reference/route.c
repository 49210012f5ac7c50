/* A tight textbook BFS for cses1193: each cell keeps the move that reached it. */
#include "textbook.h"

enum { SIDE = 1000 };

static char grid[(SIDE + 2) * (SIDE + 2)], route[SIDE * SIDE];
static int queue[SIDE * SIDE];

static void solve(int stride, int start, int goal)
{
    const int step[4] = {-stride, stride, -1, 1};
    int tail = 0;

    grid[goal] = '.';
    queue[tail++] = start;
    for (int head = 0; head < tail && grid[goal] == '.'; head++) {
        const int cell = queue[head];
        for (int i = 0; i < 4; i++)
            if (grid[cell + step[i]] == '.')
                grid[queue[tail++] = cell + step[i]] = i;
    }
    if (grid[goal] == '.') {
        puts("NO");
        return;
    }
    char *const end = route + sizeof route - 1, *letter = end;
    for (int cell = goal; cell != start; cell -= step[(int)grid[cell]])
        *--letter = "UDLR"[(int)grid[cell]];
    printf("YES\n%d\n%s\n", (int)(end - letter), letter);
}

int main(void)
{
    for (int rows; (rows = read_number());) {
        const int columns = read_number();
        if (rows > SIDE || columns > SIDE || !read_rows(grid, rows, columns, '#'))
            return 1;
        solve(columns + 2, (char *)memchr(grid, 'A', sizeof grid) - grid,
              (char *)memchr(grid, 'B', sizeof grid) - grid);
    }
    return 0;
}
