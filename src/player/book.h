/* The document that is open: its case on show, its edits, and the file that it came from. */
#pragma once

#include <sys/types.h>
#include <time.h>

#include "base/path.h"
#include "player/history.h"

/* Enough to tell that a file has been written or replaced. All zeros is no file. */
typedef struct {
    dev_t device;
    ino_t inode;
    off_t size;
    struct timespec modified;
} Stamp;

typedef struct {
    Document document;
    int shown;
    History history;
    Path path;            /* empty unless it is a regular file's */
    Stamp held;           /* the file as it was when read or written */
    Stamp noticed;        /* and when last looked at */
    Path recovery;        /* the file that it was recovered from, or empty */
    const char *encoding; /* in which its file will be read again; NULL is UTF-8 */
} Book;

/* What a save would destroy. */
typedef enum { RISK_NONE, RISK_OTHER_FILE, RISK_CHANGED_ON_DISK, RISK_LAYOUT } Risk;

/* On failure the book is left empty. */
bool book_read(Book *book, const Source *source, Text *error);
void book_free(Book *book);

static inline Case *book_case(const Book *book)
{
    return &book->document.cases[book->shown];
}

static inline bool book_has_file(const Book *book)
{
    return book->path.bytes[0] != '\0';
}

/* If so, what its notes say and ask may no longer be true. */
static inline bool book_map_is_edited(const Book *book)
{
    return history_alters_map(&book->history, book->shown);
}

/* True once for each new version of the file. */
bool book_notice_new_version(Book *book);

Risk book_risk(const Book *book, const char *path);
bool book_save(Book *book, const char *path, Text *error);

/* Once its edits are saved or given up, the file that they were recovered from can go. */
void book_drop_recovery(Book *book);
