/* Other encodings to UTF-8, by iconv. Without a byte order mark or a name, text is UTF-8; the only
 * allowance beyond that is for CP949 notes and a few symbols of "ANSI" files. */
#pragma once

#include <iconv.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/text.h"
#include "base/utf8.h"

enum { LONGEST_MARK = 3 };

/* The encoding to convert text that starts so from: its mark's, or else `named`. NULL is UTF-8. */
const char *encoding_of(const char *start, const char *named);

/* Fails unless iconv knows the name. */
bool encoding_open(iconv_t *converter, const char *name, Text *error);

/* Appends `from` to `to`, and returns how many bytes it took: all but an unfinished character.
 * Each `unit` of bytes that is not valid becomes U+FFFD. Returns SIZE_MAX when memory runs out. */
size_t encoding_convert(iconv_t converter, size_t unit, const Buffer *from, Buffer *to);

/* Whether UTF-8 text would read differently in that encoding. */
bool encoding_alters(const char *name, const char *text);

/* Appends the bytes, safe to show, if they are valid CP949. */
bool add_as_cp949(Text *text, const char *bytes, size_t length);

/* As utf8_next, but it also takes the spaces, ellipses and full-width symbols of CP949 and
 * Windows-1252. */
uint32_t take_character(const char **cursor, const char *end);
