// boj3055 in one queue, counted from 1, with the column first and a global named map.
#include <cstdio>
#include <queue>
using namespace std;

struct Step { bool is_water; int x, y, minute; };
char map[53][53];

int main()
{
    int rows, columns;
    queue<Step> steps;
    scanf("%d %d", &rows, &columns);
    for (int y = 1; y <= rows; y++)
        scanf("%s", map[y] + 1);
    for (char symbol : {'*', 'S'})
        for (int y = 1; y <= rows; y++)
            for (int x = 1; x <= columns; x++)
                if (map[y][x] == symbol)
                    steps.push({symbol == '*', x, y, 0});
    while (!steps.empty()) {
        Step at = steps.front(); steps.pop();
        for (int move = 0; move < 4; move++) {
            int x = at.x + "2011"[move] - '1', y = at.y + "1120"[move] - '1';
            if (map[y][x] == 'D' && !at.is_water)
                return printf("%d\n", at.minute + 1), 0;
            if (map[y][x] == '.') {
                map[y][x] = 'X';
                steps.push({at.is_water, x, y, at.minute + 1});
            }
        }
    }
    puts("KAKTUS");
}
