#pragma once

#include "base/text.h"

/* Reads a size that a person typed, such as 12x30, as a size line is read. */
bool size_from_text(const char *typed, int *rows, int *columns, Text *error);
