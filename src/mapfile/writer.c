#include "mapfile/writer.h"

void write_count(FILE *out, const Format *format, int cases)
{
    if (format->has_count)
        fprintf(out, "%d\n", cases);
}

void write_map(FILE *out, const Format *format, const Map *map)
{
    fprintf(out, "%d %d\n", format->width_first ? map->columns : map->rows,
            format->width_first ? map->rows : map->columns);
    flockfile(out);
    for (int row = 0; row < map->rows; row++) {
        for (int column = 0; column < map->columns; column++)
            putc_unlocked(format->symbols[map_tile(map, map_cell(map, row, column))], out);
        putc_unlocked('\n', out);
    }
    funlockfile(out);
}

void write_answer(FILE *out, const Format *format, int answer, const char *route)
{
    if (answer == NO_ESCAPE)
        fprintf(out, "%s\n", format->no_escape);
    else if (format->prints_route)
        fprintf(out, "YES\n%d\n%s\n", answer, route);
    else
        fprintf(out, "%d\n", answer);
}
