/* A theme as a picture uses it, and the marks that are drawn as lines. */
#pragma once

#include "export/request.h"
#include "export/surface.h"

enum { PANEL_RADIUS = 8 };

typedef struct {
    const Theme *theme;
    const Skin *skin;
    Language language;
    Style inks[INK_COUNT];
    int paper;
} Paint;

Paint paint_of(const ExportRequest *request, const Skin *skin);
Pen paint_pen(const Paint *paint, Ink ink, int size);

/* The colours of a box that stands for a look, and its one colour as a dot. */
Style paint_style(const Paint *paint, Look look);
int paint_dot(const Paint *paint, Look look);

typedef enum {
    MARK_NONE,
    MARK_ARROW,
    MARK_BOTH_WAYS,
    MARK_CHEVRONS,
    MARK_WAY_OUT,
    MARK_POINTER,
    MARK_DOT,
    MARK_DIAMOND,
    MARK_CROSS,
    MARK_CORNERS,
    MARK_DASHED_EDGE,
    MARK_UNDERLINE,
    MARK_COUNT,
} Mark;

/* UP leaves it unturned. */
Drawing mark_drawing(Mark mark, Direction direction);
