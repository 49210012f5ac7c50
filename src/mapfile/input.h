/* Bytes to lines: encodings, line ends, and the limits that stop endless input. */
#pragma once

#include "mapfile/encoding.h"
#include "mapfile/source.h"

/* Of notes, titles and skipped lines, for each map. */
enum { MOST_SKIPPED_BYTES = 1 << 20 };

typedef struct {
    size_t offset;
    long long lines;
} Bookmark;

/* UTF-8 where the file is Unicode. The bytes last until the next line is read. */
typedef struct {
    const char *bytes;
    size_t length;
    Bookmark start;
} RawLine;

typedef struct {
    Source source;
    int descriptor;
    long long bytes_read;
    bool converts;
    iconv_t converter;
    size_t unit; /* the bytes in a code unit of the encoding */
    Buffer undecoded;
    Buffer text;
    size_t text_offset; /* of text.bytes[0], in the whole decoded input */
    Bookmark next;
    size_t held; /* the offset from which text is kept */
    bool at_end;
    bool failed; /* for good; `error` says why */
    Text *error;
} Input;

bool input_open(Input *input, const Source *source, Text *error);
void input_close(Input *input);

/* Returns false at the end, and on failure. */
bool input_read_line(Input *input, RawLine *line);

/* One can go back to the start of the last line read, and to any bookmark since input_hold. */
void input_hold(Input *input);
void input_release(Input *input);
void input_rewind(Input *input, Bookmark bookmark);

/* Starts a message with FILE:LINE:COLUMN, leaving out numbers that are 0. */
void input_locate(const Input *input, Text *message, long long line, size_t column);

/* Starts the error and marks the input failed. Returns the error, for the cause to be added. */
Text *input_fail(Input *input, long long line, size_t column);
bool input_fail_too_large(Input *input, long long line);
bool input_fail_memory(Input *input);
