/* The running method as pseudocode, with any mistake written into it. It is not translated. */
#pragma once

#include "scene/scene.h"

enum { LISTING_MOST_LINES = 16, LISTING_WIDTH = 40 };

typedef struct {
    char code[LISTING_WIDTH + 1];
    bool is_current, is_faulty;
} CodeLine;

typedef struct {
    CodeLine lines[LISTING_MOST_LINES];
    int count;
} Listing;

Listing listing_of(const Scene *scene);
int faulty_lines_in(const Scene *scene);

/* Appends the values that the listing's variables have now. */
void listing_variables(const Scene *scene, Text *text);
