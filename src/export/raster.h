/* A surface of pixels. Each is one of the palette's colours, and never one of its first sixteen. */
#pragma once

#include "export/surface.h"

typedef struct {
    Surface surface;
    int width, height;
    uint8_t *pixels;
    uint8_t *cover; /* how much of each pixel the line being drawn has covered */
    Box covered;
} Raster;

/* Returns false when memory runs out. Free it either way. */
bool raster_init(Raster *raster, int width, int height);
void raster_free(Raster *raster);
