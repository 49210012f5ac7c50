/* The key to a scene: the roles that it can show, the most important first. */
#pragma once

#include "scene/scene.h"

enum { LEGEND_MOST_ENTRIES = 16, NO_SIZE = -1 };

typedef struct {
    Look look;
    const char *name; /* to be translated */
    int size;         /* of a frontier, or NO_SIZE */
} LegendEntry;

typedef struct {
    LegendEntry entries[LEGEND_MOST_ENTRIES];
    int count;
} Legend;

Legend legend_of(const Scene *scene);

/* Appends its name, and its size if it has one. */
void legend_describe(const LegendEntry *entry, Text *text);
