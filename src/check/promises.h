/* What a judge promises of its inputs. A program that fails outside that has no fault. */
#pragma once

#include "mapfile/format.h"

/* The rows are those of one layer. */
typedef struct {
    int rows, columns, layers;
} Extent;

/* Larger than any judge allows. */
enum { FULL = 1 << 15 };

static inline Extent extent_of(const Map *map)
{
    return (Extent){map_layer_rows(map), map->columns, map->layers};
}

/* The nearest that the judge allows. Where it limits the cells, the longer side gives way. */
Extent extent_allowed(const Format *format, Extent wanted);

/* An open map of the nearest extent. Returns false when memory runs out. */
bool map_init_allowed(Map *map, const Format *format, Extent wanted);

/* Finds whether the judge could give that map. Returns false when memory runs out. */
bool find_whether_promised(const Format *format, const Map *map, bool *is_promised);
