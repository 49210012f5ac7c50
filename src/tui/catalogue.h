/* What the picker lists, and a look at one item before it is opened. */
#pragma once

#include "player/player.h"

typedef enum { SECTION_LESSONS, SECTION_MAPS, SECTION_FILES, SECTION_COUNT } Section;

typedef struct {
    char *name; /* a title, or a file's name, with a slash after a folder's */
    int slot;   /* or NO_SLOT for a file */
} Item;

/* All zeros is empty. */
typedef struct {
    Item *items;
    int count;
    size_t capacity;
} Catalogue;

/* Files are those of the folder in `typed` that start with the rest of it; then come the built-in
 * maps that have it in their title. With nothing typed, pasted and piped maps come first.
 * What cannot be listed is left out, with an error. */
bool catalogue_fill(Catalogue *catalogue, const Shelf *shelf, Section section, const char *typed,
                    Text *error);
void catalogue_free(Catalogue *catalogue);

bool catalogue_has_file(const Catalogue *catalogue, const char *name);
bool item_is_folder(const Item *item);

/* `typed` with its last part replaced by the item's name. */
bool item_path(const Item *item, const char *typed, Path *path);

/* All zeros is none. */
typedef struct {
    bool is_tried;
    const Document *document; /* on the shelf, or else `read` */
    Document read;
    Run run; /* of the first case, at minute 0; with no record if `error` says why not */
    Text error;
} Preview;

void preview_load(Preview *preview, const Item *item, const char *typed, const Player *player);
void preview_free(Preview *preview);
