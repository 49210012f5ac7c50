#include "mapfile/twins.h"

#include "base/common.h"
#include "base/utf8.h"

enum {
    FULL_WIDTH_FIRST = 0xFF01,
    FULL_WIDTH_LAST = 0xFF5E,
    NO_BREAK_SPACE = 0xA0,
    WIDE_SPACE = 0x3000,
    ELLIPSIS = 0x2026,
};

static const struct {
    uint32_t first, last;
    const char *ascii;
} twins[] = {
    {NO_BREAK_SPACE, NO_BREAK_SPACE, " "},
    {0x00D7, 0x00D7, "x"},
    {0x2000, 0x200A, " "},
    {0x200B, 0x200F, ""},
    {ELLIPSIS, ELLIPSIS, "..."},
    {0x202F, 0x202F, " "},
    {0x2060, 0x2060, ""},
    {WIDE_SPACE, WIDE_SPACE, " "},
    {0xFEFF, 0xFEFF, ""},
};

/* The twins that "ANSI" text can hold, in Windows-1252 or CP949. None can start a UTF-8 character.
 * `last` ends a range of the final byte. */
static const struct {
    const char *first;
    unsigned char last;
    uint32_t character;
} legacy_twins[] = {
    {"\x85", 0x85, ELLIPSIS},
    {"\xA0", 0xA0, NO_BREAK_SPACE},
    {"\xA1\xA1", 0xA1, WIDE_SPACE},
    {"\xA1\xA6", 0xA6, ELLIPSIS},
    {"\xA3\xA1", 0xFE, FULL_WIDTH_FIRST},
};

uint32_t take_character(const char **cursor, const char *end)
{
    for (int i = 0; utf8_is_continuation(**cursor) && i < COUNT(legacy_twins); i++) {
        const char *first = legacy_twins[i].first;
        const size_t lead = strlen(first) - 1;
        if (lead >= (size_t)(end - *cursor) || memcmp(*cursor, first, lead) != 0)
            continue;
        const unsigned char final = (unsigned char)(*cursor)[lead];
        if (final >= (unsigned char)first[lead] && final <= legacy_twins[i].last) {
            *cursor += lead + 1;
            return legacy_twins[i].character + final - (unsigned char)first[lead];
        }
    }
    return utf8_next(cursor, end);
}

size_t take_twin(const char **cursor, const char *end, char ascii[LONGEST_TWIN])
{
    uint32_t character = take_character(cursor, end);

    if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
        character -= FULL_WIDTH_FIRST - '!';
    for (int i = 0; character >= 0x80 && i < COUNT(twins); i++)
        if (character >= twins[i].first && character <= twins[i].last) {
            const size_t length = strlen(twins[i].ascii);
            memcpy(ascii, twins[i].ascii, length);
            return length;
        }
    *ascii = (char)(character < 0x80 ? character : FOREIGN_CHARACTER);
    return 1;
}
