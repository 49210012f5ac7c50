/* How each story looks. Its words are in skin.h. */
#pragma once

#include "scene/skin.h"

/* Themes have a range of colours for each. */
typedef enum { HUE_BLUE, HUE_RED, HUE_PURPLE, HUE_COUNT } Hue;

/* What is written in a cell. */
typedef struct {
    const char *wide;
    char narrow;
    const char *before, *after; /* around a number, where there is room */
} Symbols;

/* Whatever spreads. Of each pair, the first is behind its frontier and the second on it. */
typedef struct {
    Hue hue;
    Symbols symbols[2];
    const char *drawings[2]; /* see export/surface.h */
} HazardArt;

typedef struct {
    const HazardArt *hazard;
} SkinArt;

const SkinArt *art_of(const Skin *skin);
