/* A tight textbook flood fill for cses1192 or, built with -DAREAS, boj1926. */
#include "textbook.h"

enum { SIDE = 1000 };

static char grid[(SIDE + 2) * (SIDE + 2)];
static int queue[SIDE * SIDE];

static int fill(int stride, int first)
{
    const int step[4] = {-stride, stride, -1, 1};
    int tail = 0;

    grid[queue[tail++] = first] = '#';
    for (int head = 0; head < tail; head++) {
        const int cell = queue[head];
        for (int i = 0; i < 4; i++)
            if (grid[cell + step[i]] == '.')
                grid[queue[tail++] = cell + step[i]] = '#';
    }
    return tail;
}

int main(void)
{
    for (int rows; (rows = read_number());) {
        const int columns = read_number(), stride = columns + 2;
        int count = 0, largest = 0;
#ifdef AREAS
        memset(grid, '#', (rows + 2) * stride);
        for (int y = 1; y <= rows; y++)
            for (int x = 1; x <= columns; x++)
                grid[y * stride + x] = "#."[read_number()];
#else
        if (!read_rows(grid, rows, columns, '#'))
            return 1;
#endif
        for (int cell = stride; cell < (rows + 1) * stride; cell++)
            if (grid[cell] == '.') {
                const int area = fill(stride, cell);
                largest = area > largest ? area : largest;
                count++;
            }
        printf("%d\n", count);
#ifdef AREAS
        printf("%d\n", largest);
#endif
    }
    return 0;
}
