#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_MAX = 4, UTF8_INVALID = 0xFFFD };

#define UTF8_MARK "\xEF\xBB\xBF" /* the byte order mark */

/* Takes one character from *cursor, which must be before `end`. A byte that starts no valid
 * character is taken alone, as UTF8_INVALID. */
uint32_t utf8_next(const char **cursor, const char *end);
size_t utf8_put(uint32_t character, char bytes[UTF8_MAX]);
bool utf8_is_valid(const char *bytes, size_t length);

static inline bool utf8_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Control codes, and the marks that reorder or break the text around them. */
bool is_control(uint32_t character);

/* Widths are in terminal columns. */
int character_width(uint32_t character);
int utf8_width(const char *string);

/* How many bytes of `string` make its first line at that width, broken at a space if possible. */
size_t utf8_wrap(const char *string, int width);

/* The same, and moves *rest past that line and the space or newline at which it is broken. */
size_t utf8_take_line(const char **rest, int width);

/* Sets LC_CTYPE, and tells whether the terminal is taken to speak UTF-8. */
bool utf8_adopt_locale(void);
