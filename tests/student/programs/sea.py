# lc200, which pushes any cell, and tests and marks it when it is popped.
class Solution:
    def numIslands(self, grid):
        count = 0
        seen = set()
        for top in range(len(grid)):
            for left in range(len(grid[0])):
                known = len(seen)
                queue = deque([(top, left)])  # push
                while queue:
                    r, c = queue.popleft()
                    is_inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
                    if is_inside and grid[r][c] == "1" and (r, c) not in seen:
                        seen.add((r, c))
                        for near in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                            queue.append(near)
                count += len(seen) > known
        return count
