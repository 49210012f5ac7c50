/* The reader's fast path, for rows exactly as a judge writes them. */
#pragma once

#include "base/cpu.h"
#include "mapfile/format.h"

/* Sets one row's walls and sources from map->columns bytes. Returns false if any of them is not
 * the format's own floor, wall or source; that row's bits, and no others, may then be anything. */
bool read_packed_row_with(Instructions instructions, const Format *format, const char *bytes,
                          Map *map, int row);

static inline bool read_packed_row(const Format *format, const char *bytes, Map *map, int row)
{
    return read_packed_row_with(INSTRUCTIONS_BEST, format, bytes, map, row);
}

/* The same for cells with one space between them. */
bool read_spaced_row(const Format *format, const char *bytes, size_t length, Map *map, int row);
