/* A look ahead at a case's rows, to learn what its size line does not say. */
#pragma once

#include "mapfile/cells.h"
#include "mapfile/scanner.h"

/* How one case is to be read. */
typedef struct {
    const Format *format;
    Heading heading;
    long long size_line;
    Spacing spacing;
    int rows, columns;
    int filled_rows; /* found by the survey, where that matters: rows with a symbol in them */
    int empty_rows;
} Shape;

/* Takes a shape with its heading, and with one, the two numbers as rows and columns. Fills in the
 * rest, the format too unless it is set. The scanner must be held, and comes back to its place. */
bool survey(Scanner *scanner, Shape *shape, bool has_count);

/* Whether a line reads as a row rather than as words. NULL stands for any format. */
bool is_mostly_symbols(const Line *line, const Format *format);
