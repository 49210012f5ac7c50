/* The layout of a picture: a title, one panel or a strip of them, captions and a legend. */
#pragma once

#include "export/panel.h"
#include "export/recording.h"
#include "scene/legend.h"

typedef enum {
    FIGURE_STILL, /* all its scenes are side by side */
    FIGURE_FILM,  /* one at a time, over a timeline */
} FigureKind;

typedef struct {
    const ExportRequest *request;
    const Frame *frames;
    int count;
    FigureKind kind;
    Paint paint;
    Panel panel;
    Legend legend;
    int width, height;

    bool is_strip;
    int across; /* panels in a row */
    Box slot;   /* of the first panel, with its heading and caption */
    Box key;    /* of the legend's first entry */
    int keys_across;
} Figure;

/* The scenes must outlive it. Returns false when memory runs out; free it either way. */
bool figure_init(Figure *figure, const ExportRequest *request, FigureKind kind, const Frame *frames,
                 int count);
void figure_free(Figure *figure);

/* A still has only frame 0. */
void figure_draw(Figure *figure, Surface *surface, int frame);
