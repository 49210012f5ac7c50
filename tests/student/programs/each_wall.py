# boj2206, with a search of its own for each wall.
from collections import deque

rows, columns = map(int, input().split())
walls = [input() for _ in range(rows)]


def search(broken):
    distance = [[0] * columns for _ in range(rows)]
    distance[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= nr < rows and 0 <= nc < columns and not distance[nr][nc]:
                if walls[nr][nc] == "0" or (nr, nc) == broken:
                    distance[nr][nc] = distance[r][c] + 1
                    queue.append((nr, nc))
    return distance[-1][-1]


lengths = [search((r, c)) for r in range(rows) for c in range(columns) if walls[r][c] == "1"]
print(min([n for n in lengths if n], default=-1))
