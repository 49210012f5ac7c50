/* Writes a file so that a failure or a signal leaves the old one, and nothing else. */
#pragma once

#include <stdio.h>

#include "base/text.h"

/* Writes a file's contents. Errors of the stream itself are noticed by the caller. */
typedef bool Writer(FILE *out, const void *context, Text *error);

/* Follows symbolic links. The file is not touched until the writer has succeeded, and it keeps its
 * mode, owner, attributes and hard links. Where a rename cannot keep them, or is not allowed, the
 * file is overwritten, which only a crash or a failing disk can leave half done.
 * A device, a pipe or an open descriptor such as /dev/stdout is written as the writer goes. */
bool write_atomically(const char *path, Writer *writer, const void *context, Text *error);
