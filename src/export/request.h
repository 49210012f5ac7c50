/* What is to be exported, and the words that go with it in every kind of file. */
#pragma once

#include "base/buffer.h"
#include "scene/theme.h"
#include "search/algorithm.h"

enum { STRIP_MOST_MINUTES = 12 };

typedef struct {
    int minutes[STRIP_MOST_MINUTES];
    int count;
} Strip;

/* Told often how far a long export is. Returning false cancels it. */
typedef struct {
    bool (*report)(void *context, int percent); /* or NULL */
    void *context;
} ExportProgress;

/* Reports that `done` of `total` parts are written. Returns false, with an error, if cancelled. */
bool export_goes_on(ExportProgress progress, int done, int total, Text *error);

/* Only `scene` is required. */
typedef struct {
    Scene scene; /* the view on show, with its overlays; its run is finished */
    const Buffer *notes;
    const char *name; /* of the file, for want of a title */
    int case_number;
    const Theme *theme;
    Language language;
    bool ascii;
    Strip strip; /* to draw in place of the view on show */
    ExportProgress progress;
} ExportRequest;

/* Other views of the same run, with the same overlays. Past the end, they show the end. */
Scene request_at_phase(const ExportRequest *request, int phase);
Scene request_at_minute(const ExportRequest *request, int minute);

Text request_title(const ExportRequest *request);

/* The map's size and format, the method, and any mistake. */
Text request_subtitle(const ExportRequest *request);

/* "Minute 6" */
Text request_counter(const ExportRequest *request, const Scene *scene);

/* The author's caption for that minute; empty if there is none. */
Text request_remark(const ExportRequest *request, const Scene *scene);

/* The remark, and then what has just happened. */
Text request_caption(const ExportRequest *request, const Scene *scene);
