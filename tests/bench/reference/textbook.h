/* What the textbook programs share: a quick way to read clean input. */
#include <stdio.h>
#include <string.h>

/* The next whole number, or 0 at the end of the input. Several times as fast as scanf. */
static inline int read_number(void)
{
    int c, sign = 1, number = 0;

    do
        c = getchar_unlocked();
    while (c == ' ' || c == '\n');
    if (c == '-') {
        sign = -1;
        c = getchar_unlocked();
    }
    for (; c >= '0'; c = getchar_unlocked())
        number = 10 * number + c - '0';
    return sign * number;
}

/* Reads packed rows into a grid with a border of `outside`; a row is columns + 2 bytes. */
static inline int read_rows(char *grid, int rows, int columns, char outside)
{
    const int stride = columns + 2;

    memset(grid, outside, stride);
    memset(grid + (rows + 1) * stride, outside, stride);
    for (char *row = grid + stride; rows--; row += stride) {
        if (fread(row + 1, 1, columns + 1, stdin) < (size_t)columns)
            return 0;
        row[0] = row[columns + 1] = outside;
    }
    return 1;
}
