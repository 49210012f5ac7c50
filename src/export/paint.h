/* How a picture shows a look: the theme's colours, with line drawings for the screen's glyphs. */
#pragma once

#include "export/request.h"
#include "export/surface.h"

/* A smaller cell is only a dot of colour. */
enum { LEAST_MARKED_SIDE = 12 };

typedef struct {
    const Theme *theme;
    const Skin *skin;
    int paper, text, strong, faint, track, elapsed;
} Paint;

Paint paint_of(const ExportRequest *request, const Skin *skin);

/* The colour under a look, in a cell of that size. */
int paint_ground(const Paint *paint, Look look, int side);

/* All that goes on top of the ground. */
void paint_marks(const Paint *paint, Surface *surface, Look look, Box cell);
