/* One scene's grid in a picture, with its rulers. */
#pragma once

#include "export/look_grid.h"
#include "export/paint.h"

/* The room that the ruler takes above the grid. */
enum { RULER_HEIGHT = 22 };

/* How a map is fitted into some room. */
typedef struct {
    Window window;
    int side; /* of a square: a cell, or a block of them */
    int width, height;
} Scale;

Scale scale_fitting(const Map *map, int width, int height);

/* The room that the ruler takes to the left of the grid. */
int ruler_width(const Map *map);

typedef struct {
    Scale scale;
    LookGrid looks;
    uint8_t *colours;
} Panel;

/* Returns false when memory runs out. Free it either way. */
bool panel_init(Panel *panel, Scale scale);
void panel_free(Panel *panel);

/* (x, y) is the corner of the grid itself. */
void panel_draw(Panel *panel, const Paint *paint, Surface *surface, const Scene *scene, int x,
                int y);

/* A lone cell for a legend, drawn as the panel draws its own: with marks, or as plain colour. */
void panel_draw_swatch(const Panel *panel, const Paint *paint, Surface *surface, Look look,
                       Box box);
