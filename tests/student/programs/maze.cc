// boj2178, in C that the test copies to maze.c, with an array for a queue, whose elements are filled a field at a time.
#include <stdio.h>

struct { int row, column; } queue[10000];
int open[102][102], distance[102][102], head, tail;

int main(void)
{
    int rows, columns, dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
    scanf("%d %d", &rows, &columns);
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= columns; c++)
            scanf("%1d", &open[r][c]);
    queue[tail].row = 1; queue[tail++].column = distance[1][1] = 1; /* push */
    while (head < tail) {
        for (int move = 0; move < 4; move++) {
            int c = queue[head].column + dc[move], r = queue[head].row + dr[move]; /* pop */
            if (open[r][c] && !distance[r][c]) {
                distance[r][c] = distance[r - dr[move]][c - dc[move]] + 1;
                queue[tail].row = r; queue[tail++].column = c; /* push */
            }
        }
        head++;
    }
    printf("%d\n", distance[rows][columns]);
}
