"""What the listings share. Standard input has the rows and columns, and then the map."""
import sys

OPEN, WALL, SOURCE, START, GOAL = ".X*SD"
DEN = GOAL
HAZARD, RUNNER = 0, 1
INF = 10**9

words = sys.stdin.read().split()
size = int(words[0]), int(words[1])

R, C = size

text = "".join(words[2:])
grid = [text[r * C:(r + 1) * C] for r in range(R)]
cells = [(r, c) for r in range(R) for c in range(C)]
sources = [(r, c) for r, c in cells if grid[r][c] == SOURCE]
sr, sc = divmod(text.find(START), C)

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def around(r, c):
    for dr, dc in MOVES:
        yield r + dr, c + dc


def inside(r, c):
    return 0 <= r < R and 0 <= c < C


def on_border(r, c):
    return r in (0, R - 1) or c in (0, C - 1)


def table(value):
    return [[value] * C for _ in range(R)]


def tables(count, value):
    return [table(value) for _ in range(count)]


def marks(marked=()):
    result = table(False)
    for r, c in marked:
        result[r][c] = True
    return result
