# boj4179 in lockstep. The tests make mistakes in copies of it.
from collections import deque

rows, columns = map(int, input().split())
grid = [list(input()) for _ in range(rows)]
cells = [(r, c) for r in range(rows) for c in range(columns)]
fires = deque((r, c) for r, c in cells if grid[r][c] == "F")  # push
runners = deque((r, c) for r, c in cells if grid[r][c] == "J")  # push
seen = set(runners)
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def spread():
    for _ in range(len(fires)):
        r, c = fires.popleft()
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < rows and 0 <= nc < columns and grid[nr][nc] in ".J":
                grid[nr][nc] = "F"
                fires.append((nr, nc))


def escapes():
    for _ in range(len(runners)):
        r, c = runners.popleft()
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < rows and 0 <= nc < columns):
                return True
            if grid[nr][nc] == "." and (nr, nc) not in seen:
                seen.add((nr, nc))
                runners.append((nr, nc))
    return False


minute = 0
while runners:
    minute += 1
    spread()
    if escapes():
        print(minute)
        break
else:
    print("IMPOSSIBLE")
