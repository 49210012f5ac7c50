/* Text exactly as a judge gives it and expects it. Callers check the stream for errors. */
#pragma once

#include <stdio.h>

#include "mapfile/format.h"

/* Writes nothing in a format that has no count. */
void write_count(FILE *out, const Format *format, int cases);
void write_map(FILE *out, const Format *format, const Map *map);

/* `answer` may be NO_ESCAPE. `route` is needed only where the format prints one. */
void write_answer(FILE *out, const Format *format, int answer, const char *route);
