/* Run-time gettext cannot honour --lang where the locale is not generated, so the .mo file that
 * msgfmt makes is embedded and searched here. */
#include "base/language.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/common.h"
#include "base/embedded.h"

/* Offsets into a .mo file. Each table holds a length and an offset for every message. */
enum { MO_COUNT = 8, MO_ORIGINALS = 12, MO_TRANSLATIONS = 16, MO_ROW = 8, MO_ROW_OFFSET = 4 };

static const struct {
    const char *code;
    const EmbeddedFile *catalogue;
} languages[LANGUAGE_COUNT] = {
    [LANGUAGE_ENGLISH] = {"en", NULL},
    [LANGUAGE_KOREAN] = {"ko", embedded_korean},
};

static size_t word_at(const char *catalogue, size_t offset)
{
    uint32_t word;

    memcpy(&word, catalogue + offset, sizeof word);
    return word;
}

static const char *string_at(const char *catalogue, size_t table, size_t index)
{
    const size_t row = word_at(catalogue, table) + index * MO_ROW;

    return catalogue + word_at(catalogue, row + MO_ROW_OFFSET);
}

static const char *look_up(Language language, const char *english)
{
    /* The empty key holds the catalogue's header. */
    if (!languages[language].catalogue || !*english)
        return NULL;
    const char *catalogue = languages[language].catalogue->bytes;
    for (size_t low = 0, high = word_at(catalogue, MO_COUNT); low < high;) {
        const size_t middle = (low + high) / 2;
        const int order = strcmp(english, string_at(catalogue, MO_ORIGINALS, middle));
        if (order == 0)
            return string_at(catalogue, MO_TRANSLATIONS, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const char *translate(Language language, const char *english)
{
    const char *translation = look_up(language, english);

    return translation ? translation : english;
}

const char *translate_plural(Language language, Plural plural, long count)
{
    /* Korean has one form for every number. */
    const char *translation = look_up(language, plural.one);

    if (translation)
        return translation;
    return count == 1 ? plural.one : plural.many;
}

const char *language_code(Language language)
{
    return languages[language].code;
}

static bool language_spelled(const char *code, size_t length, Language *language)
{
    for (Language each = 0; each < LANGUAGE_COUNT; each++)
        if (spells(code, length, languages[each].code)) {
            *language = each;
            return true;
        }
    return false;
}

bool language_named(const char *code, Language *language)
{
    return language_spelled(code, strlen(code), language);
}

static const char *locale_of_messages(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};

    for (int i = 0; i < COUNT(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value)
            return value;
    }
    return "C";
}

static bool is_untranslated(const char *locale)
{
    const size_t length = strcspn(locale, ":");

    return spells(locale, length, "C") || spells(locale, length, "POSIX");
}

Language language_of_environment(void)
{
    const char *locale = locale_of_messages();
    const char *list = getenv("LANGUAGE");
    Language language = LANGUAGE_ENGLISH;

    if (!list || !*list || is_untranslated(locale))
        list = locale;
    while (*list && !is_untranslated(list) &&
           !language_spelled(list, strcspn(list, "_.:@-"), &language)) {
        list += strcspn(list, ":");
        list += strspn(list, ":");
    }
    return language;
}
