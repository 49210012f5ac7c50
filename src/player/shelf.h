/* Everything that can be opened by number, its slot: the lessons, the built-in maps, and then the
 * user's own files in the order in which they came. */
#pragma once

#include "player/book.h"
#include "search/algorithm.h"

enum { NO_SLOT = -1 };

typedef struct {
    char *name;
    Document kept; /* what cannot be read again, such as a pipe, while it is not open */
} Volume;

/* All zeros has only what is built in. */
typedef struct {
    Volume *volumes;
    int count;
    size_t capacity;
} Shelf;

void shelf_free(Shelf *shelf);

int shelf_first_map(void);
int shelf_first_own(void);
Source shelf_built_in(int slot);

/* The smallest built-in map on which the mistake plainly goes wrong; NO_SLOT without memory. */
int shelf_example_of(const Mistake *mistake);

/* These return NO_SLOT when memory runs out. A file that is there already keeps its slot. */
int shelf_add(Shelf *shelf, const char *name);
int shelf_add_file(Shelf *shelf, const char *path);
int shelf_rename(Shelf *shelf, int slot, const char *name);
void shelf_drop_last(Shelf *shelf);

const char *shelf_name(const Shelf *shelf, int slot);

/* What cannot be read again and is not open, such as an earlier paste; or NULL. */
const Document *shelf_kept(const Shelf *shelf, int slot);

/* The next slot that way among the built-in ones, or among the user's; or NO_SLOT. */
int shelf_neighbour(const Shelf *shelf, int slot, int way);

/* `how` gives the format, the encoding and the listener. */
bool shelf_take(Shelf *shelf, int slot, Source how, Book *book, Text *error);

/* Frees the book, giving up its edits. */
void shelf_put_back(Shelf *shelf, int slot, Book *book);
