# lc2258, which tries one wait after another.
class Solution:
    def maximumMinutes(self, grid):
        rows, columns = len(grid), len(grid[0])
        home = (rows - 1, columns - 1)

        def search(starts, minute, may_enter):
            arrival = {cell: minute for cell in starts}
            queue = deque(starts)  # push
            while queue:
                r, c = queue.popleft()
                for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if 0 <= nr < rows and 0 <= nc < columns and grid[nr][nc] != 2:
                        if (nr, nc) not in arrival and may_enter((nr, nc), arrival[r, c] + 1):
                            arrival[nr, nc] = arrival[r, c] + 1
                            queue.append((nr, nc))
            return arrival

        def is_safe(cell, minute):
            return minute < fire.get(cell, inf) + (cell == home)

        fires = tuple((r, c) for r in range(rows) for c in range(columns) if grid[r][c] == 1)
        fire = search(fires, 0, lambda cell, minute: True)
        for wait in range(rows * columns + 1):
            if not is_safe((0, 0), wait) or home not in search(((0, 0),), wait, is_safe):
                return wait - 1
        return 10**9
