/* Reads a file case by case, in constant memory however many there are. Whatever it returns is a
 * valid map. docs/formats.md gives the rules. */
#pragma once

#include "base/buffer.h"
#include "mapfile/source.h"

typedef struct {
    Map map;
    Buffer notes; /* each as written, without "; ", and ended by a newline */
} Case;

void case_free(Case *entry);

typedef enum { READ_CASE, READ_END, READ_FAILED } ReadResult;

typedef struct Reader Reader;

/* Returns NULL on failure. `error` takes this and every later error, so it must outlive the
 * reader. */
Reader *reader_open(const Source *source, Text *error);
void reader_close(Reader *reader);

/* The caller frees a case that was read. At READ_END it holds only the notes that have no map
 * below them, and is to be freed too. */
ReadResult reader_next(Reader *reader, Case *next);

/* Known once a case has been read. */
const Format *reader_format(const Reader *reader);

/* Reads a size that a person typed, such as 12x30, as a size line is read. */
bool size_from_text(const char *typed, int *rows, int *columns, Text *error);
