/* The message catalogue. English text is its own key; translations are compiled in. */
#pragma once

#include <stdbool.h>

typedef enum { LANGUAGE_ENGLISH, LANGUAGE_KOREAN, LANGUAGE_COUNT } Language;

/* A sentence about a number, which English words in two ways. */
typedef struct {
    const char *one, *many;
} Plural;

/* These mark text in a table for the catalogue; it is translated where it is shown. */
#define N_(english) english
// clang-format off
#define NN_(one, many) {one, many}
// clang-format on

/* Gives back `english` itself where there is no translation. */
const char *translate(Language language, const char *english) __attribute__((format_arg(2)));
const char *translate_plural(Language language, Plural plural, long count);

const char *language_code(Language language);
bool language_named(const char *code, Language *language);

/* As gettext(3) chooses: the first known language in the list LANGUAGE or, with no list, the
 * locale's. The C locale is English whatever the list. */
Language language_of_environment(void);
