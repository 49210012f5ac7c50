/* For errors: these take an index into a line's `text`, and speak of the line as it was written. */
#pragma once

#include "mapfile/line.h"

size_t line_column(const Line *line, size_t index);
Text line_character(const Line *line, size_t index);

/* Appends two lines: the text around that place, and a caret under it. */
void line_quote(const Line *line, size_t index, Text *message);
