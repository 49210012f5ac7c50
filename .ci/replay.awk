# Takes a clean cses1193 or cses1194 map, then an answer. Succeeds if the route has the stated
# length, and reaches B or, where there is none, the border ahead of the monsters.
NR == 1 { rows = $1; columns = $2; stride = columns + 2 }
NR == FNR && NR > 1 {
    for (column = 1; column <= columns; column++) {
        cell = (NR - 1) * stride + column
        symbol = substr($0, column, 1)
        if (symbol == "A") runner = cell
        if (symbol == "B") goal = cell
        if (symbol == "M") queue[pushed++] = cell
        else if (symbol != "#") free[cell]
    }
}
NR > FNR { answer[lines = FNR] = $0 }

END {
    step["U"] = -stride; step["D"] = stride; step["L"] = -1; step["R"] = 1
    if (lines != 3 || length(answer[3]) != answer[2]) exit 1
    for (minute = 1; minute <= answer[2]; minute++) {
        for (ring_end = pushed; popped < ring_end; popped++)
            for (letter in step) {
                cell = queue[popped + 0] + step[letter]
                if (cell in free) { delete free[cell]; queue[pushed++] = cell }
            }
        runner += step[substr(answer[3], minute, 1)]
        if (!(runner in free)) exit 1
    }
    if (goal) exit runner != goal
    row = int(runner / stride); column = runner % stride
    exit !(row == 1 || row == rows || column == 1 || column == columns)
}
