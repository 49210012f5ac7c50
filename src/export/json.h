/* One case's result as a JSON object. */
#pragma once

#include <stdio.h>

#include "mapfile/format.h"

typedef struct {
    long long number; /* of the case, from 1 */
    const Format *format;
    const Map *map;
    int answer;        /* or NO_ESCAPE */
    const char *route; /* or NULL */
} Summary;

/* Writes it on a line. Returns false when memory runs out, or the stream fails. */
bool write_summary(FILE *out, const Summary *summary);
