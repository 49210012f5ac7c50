"""The shortest route: breadth-first search as a textbook has it."""
from collections import deque

from grid import *


def search():  #: body
    #+ border: if on_border(sr, sc): return 0  #: start
    dist = table(-1)
    dist[sr][sc] = 0
    queue = deque([(sr, sc)])  #: seed
    while queue:  #: level
        r, c = queue.popleft()  #: pop
        t = dist[r][c] + 1
        for nr, nc in around(r, c):
            if not inside(nr, nc): continue  #: outside
            #= off-map: if not inside(nr, nc): return t  #: escape
            if grid[nr][nc] == WALL: continue  #: wall
            if dist[nr][nc] != -1: continue  #: seen
            dist[nr][nc] = t
            queue.append((nr, nc))  #: push
            if grid[nr][nc] == GOAL: return t  #: escape
            #= off-map:
            #= border: if on_border(nr, nc): return t
    return -1  # KAKTUS  #: end


print(search())
