# lc994, with a queue for each level, and a cell packed in one number.
class Solution:
    def orangesRotting(self, grid):
        width = len(grid[0])
        box = [orange for row in grid for orange in row]
        rotten = deque()
        for cell, orange in enumerate(box):
            if orange == 2:
                rotten.append(cell)
        minutes = 0
        while rotten and 1 in box:
            minutes += 1
            later = deque()
            while rotten:
                cell = rotten.popleft()
                for near in cell - width, cell + width, cell - 1, cell + 1:
                    is_in_line = near // width == cell // width or near % width == cell % width
                    if 0 <= near < len(box) and is_in_line and box[near] == 1:
                        box[near] = 2
                        later.append(near)
            rotten = later
        return -1 if 1 in box else minutes
