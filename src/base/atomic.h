/* Replaces a file all at once, or not at all. */
#pragma once

#include <stdio.h>

#include "base/text.h"

/* Writes a file's contents. Errors of the stream itself are noticed by the caller. */
typedef bool Writer(FILE *out, const void *context, Text *error);

/* Follows symbolic links and keeps the file's mode. A device or a pipe is written in place. */
bool write_atomically(const char *path, Writer *writer, const void *context, Text *error);
