/* A look ahead at a case's rows, to learn what its size line does not say. */
#pragma once

#include "mapfile/cells.h"
#include "mapfile/scanner.h"

/* How one case is to be read. */
typedef struct {
    const Format *format;
    bool has_runner;          /* which told the format */
    bool has_digits, has_row; /* its first row holds any; it surely is a row of them */
    Heading heading;
    long long size_line; /* or without one, the line of the first row */
    size_t position;     /* of that line, as a bookmark has it */
    Spacing spacing;
    int rows, columns; /* the rows of all layers */
    int layers;
    bool is_closed;      /* its rows are an array, and end where that does */
    int empty_rows;      /* that many lines of empty cells are rows, and any after them are spare */
    bool swapped;        /* the rows fit the size line only the other way round */
    bool padded;         /* empty cells may follow a row's last */
    const char *warning; /* a warning of another possible reading, to be given rows and columns */
    long long warning_line;
    long long first_remark; /* the line of the first row with words after it, or 0 */
    Form form;              /* of the first row */
} Shape;

/* Takes a shape with its heading, and with one, the two numbers as rows and columns. Fills in the
 * rest, the format too unless it is set. Rows that fit no shape are left for read_rows to report.
 * The scanner must be held, and comes back to its place. */
bool detect_shape(Scanner *scanner, Shape *shape, bool has_count);

/* Settles the kind of a line that stands where a row may. */
void shape_settle_line(const Shape *shape, Line *line);

/* Under a size line, shortens a line that is a complete row and then words. Says whether it did. */
bool cut_remark(Line *line, const Shape *shape, int columns);
