/* Takes source code off a map before the reader sees it: comment marks, quotes and brackets. One
 * written line may give several lines, and several may give one. It knows no map symbols beyond
 * what content_of says. docs/formats.md gives the rules. */
#pragma once

#include "mapfile/input.h"

/* The mark of a line that opens a block comment, which goes with any mark below it. */
#define ANY_MARK '?'

/* Whether no string or comment is under way, so that a row of cells is just that. */
static inline bool wrapping_is_plain(Wrapping wrapping)
{
    return !wrapping.column && !wrapping.quote && !wrapping.mark && !wrapping.continues;
}

/* Turns the written line that has just been read into the reader's next line, and moves the input
 * to where that ends. `scratch` may hold its bytes. Returns false on failure. */
bool unwrap_line(Input *input, RawLine *line, Buffer *scratch);

/* For the latest line: the written line that its byte `*index` came from, and the index there. */
RawLine unwrap_origin(Input *input, RawLine line, size_t *index);
