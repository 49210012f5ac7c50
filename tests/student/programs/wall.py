# boj2206, with the state first, and a list that grows while it is iterated over.
rows, columns = map(int, input().split())
walls = [input() for _ in range(rows)]
queue = [(0, 0, 0, 1)]  # push
seen = {(0, 0, 0): True}
answer = -1
for used, r, c, length in queue:  # pop
    if (r, c) == (rows - 1, columns - 1):
        answer = length
        break
    for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= nr < rows and 0 <= nc < columns:
            state = used + int(walls[nr][nc])
            if state < 2 and (state, nr, nc) not in seen:
                seen[state, nr, nc] = True
                queue.append((state, nr, nc, length + 1))
print(answer)
