/* Edits that could not be asked about are kept in $XDG_STATE_HOME/floodstep, as an ordinary map
 * file whose first note says where it belongs. */
#pragma once

#include "player/book.h"

/* Sets the book's `recovery` to the file written. */
bool recovery_write(Book *book, Text *error);

/* Finds the newest such file, if there is one. */
bool recovery_find(Path *path);

/* Gives the book as it was, with its edits unsaved. */
bool recovery_read(Book *book, const Path *path, Text *error);
