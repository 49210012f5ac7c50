/* The judges' formats: each one's syntax, output and limits, and its problem and skin. */
#pragma once

#include <stddef.h>

#include "problem/map.h"

/* The stories in which problems are told: see scene/skin.h. */
typedef enum { SKIN_WATER, SKIN_FIRE, SKIN_MONSTERS, SKIN_COUNT } SkinId;

/* Those that code names. A further format needs only its row in the table. */
enum { BOJ3055, BOJ5427, BOJ4179, UVA11624, CSES1194 };

typedef struct {
    const char *name;
    const char *also_known_as;
    char symbols[TILE_COUNT + 1]; /* by Tile; NUL for the den where there is none */
    SkinId skin;
    const Problem *problem;
    const char *no_escape;
    int judge_side; /* the judge's own limit on rows and on columns */
    bool has_count;
    bool width_first;
    bool prints_route;
} Format;

extern const Format formats[];
extern const int format_count;

/* For a list of choices: NULL past the last. */
const char *format_name(int index);
const Format *format_named(const char *name);

/* Takes either case and either wall. Returns TILE_COUNT for any other character. */
Tile format_tile(const Format *format, char symbol);

/* These look for the runner of any format, in either case. */
bool format_runner_is_among(const bool present[256]);
bool format_finds_runner(const char *text, size_t length);

/* Picks the format that best explains the characters present, above all by its runner. */
const Format *format_showing(const bool present[256], bool has_count);
