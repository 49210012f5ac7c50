/* A short message for a person, in that person's language. Errors are Texts too: a function that
 * can fail takes one, fills it and returns false. Building one never allocates or fails; what does
 * not fit is cut at a character. */
#pragma once

#include <stdarg.h>

#include "base/common.h"
#include "base/language.h"

enum { TEXT_CAPACITY = 2048 };

typedef struct {
    Language language;
    size_t length;
    char bytes[TEXT_CAPACITY];
} Text;

Text text_new(Language language);
void text_clear(Text *text);

/* These append. `say` translates its format first; `add` does not. */
void text_say(Text *text, const char *english, ...) PRINTF_LIKE(2);
void text_say_list(Text *text, const char *english, va_list arguments)
    __attribute__((format(printf, 2, 0)));
void text_say_plural(Text *text, Plural plural, long count, ...);
void text_add(Text *text, const char *format, ...) PRINTF_LIKE(2);

/* Appends the translation of words from a table, which are not a format. */
void text_tell(Text *text, const char *english);

/* Appends a space unless the text is empty or has one: the gap before another sentence. */
void text_space(Text *text);

/* Appends bytes from a file, a file name or another program, as valid UTF-8 without controls. */
void text_add_foreign(Text *text, const char *bytes, size_t length);
Text text_foreign(const char *string);

/* These replace the text, and return false. */
bool text_fail(Text *error, const char *english, ...) PRINTF_LIKE(2);
bool text_fail_system(Text *error, const char *path, int error_number);
bool text_fail_memory(Text *error);

/* A number as people read it: 25,000,000. */
typedef struct {
    char digits[32];
} Grouped;
Grouped grouped(long long number);
