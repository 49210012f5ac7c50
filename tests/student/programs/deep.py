# boj2178 by a recursion that keeps its first way to each cell, which is wrong.
rows, columns = map(int, input().split())
grid = [input() for _ in range(rows)]
lengths = {}


def walk(r, c, length):
    lengths[r, c] = length
    for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= nr < rows and 0 <= nc < columns and grid[nr][nc] == "1" and (nr, nc) not in lengths:
            walk(nr, nc, length + 1)


walk(0, 0, 1)
print(lengths[rows - 1, columns - 1])
