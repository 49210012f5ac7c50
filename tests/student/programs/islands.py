# lc200, by a recursion that is called on any cell.
class Solution:
    def numIslands(self, grid):
        def sink(r, c):  # push and pop
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] != "1":
                return 0
            grid[r][c] = "0"
            for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                sink(nr, nc)
            return 1

        return sum(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
