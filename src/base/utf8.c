#include "base/utf8.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>

/* By the length of the encoding: its lead byte's marker, and the least character that needs it. */
static const unsigned char lead_marker[UTF8_MAX + 1] = {0, 0x00, 0xC0, 0xE0, 0xF0};
static const uint32_t least[UTF8_MAX + 1] = {0, 0, 0x80, 0x800, 0x10000};

uint32_t utf8_next(const char **cursor, const char *end)
{
    const char *bytes = (*cursor)++;
    const unsigned char lead = (unsigned char)*bytes;

    if (lead < 0x80)
        return lead;
    const int length = 1 + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    if (length == 1 || length > end - bytes)
        return UTF8_INVALID;
    uint32_t character = lead ^ lead_marker[length];
    for (int i = 1; i < length; i++) {
        if (!utf8_is_continuation(bytes[i]))
            return UTF8_INVALID;
        character = character << 6 | ((unsigned char)bytes[i] & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least[length] || character > 0x10FFFF || surrogate)
        return UTF8_INVALID;
    *cursor = bytes + length;
    return character;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX])
{
    size_t length = 1;

    while (length < UTF8_MAX && character >= least[length + 1])
        length++;
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(lead_marker[length] | character);
    return length;
}

bool utf8_is_valid(const char *bytes, size_t length)
{
    for (const char *end = bytes + length; bytes < end;) {
        const char *start = bytes;
        if (utf8_next(&bytes, end) == UTF8_INVALID && bytes == start + 1)
            return false;
    }
    return true;
}

bool is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069) || character == 0xFFFE ||
           character == 0xFFFF;
}

int character_width(uint32_t character)
{
    if (character < 0x80)
        return 1;
    const int width = wcwidth((wchar_t)character);
    if (width >= 0)
        return width;
    /* The C locale knows no widths, yet Korean files are exported there too. */
    return character >= FIRST_SYLLABLE && character <= LAST_SYLLABLE ? 2 : 1;
}

int utf8_width(const char *string)
{
    int width = 0;

    for (const char *end = string + strlen(string); string < end;)
        width += character_width(utf8_next(&string, end));
    return width;
}

/* As in (2, 3). */
static bool splits_pair(const char *space)
{
    const size_t digits = strspn(space + 1, "0123456789");

    return space[-1] == ',' && digits > 0 && space[1 + digits] == ')';
}

size_t utf8_wrap(const char *string, int width)
{
    const char *end = string + strcspn(string, "\n");
    const char *last_space = NULL;

    for (const char *cursor = string; cursor < end;) {
        const char *start = cursor;
        if (*start == ' ' && start > string && !splits_pair(start))
            last_space = start;
        width -= character_width(utf8_next(&cursor, end));
        if (width < 0 && start > string)
            return (size_t)((last_space ? last_space : start) - string);
    }
    return (size_t)(end - string);
}

size_t utf8_take_line(const char **rest, int width)
{
    const size_t length = utf8_wrap(*rest, width);

    *rest += length;
    *rest += **rest == ' ' || **rest == '\n';
    return length;
}

bool utf8_adopt_locale(void)
{
    /* LC_CTYPE alone: one ungenerated LC_* variable would make LC_ALL fail. */
    if (!setlocale(LC_CTYPE, "") && !setlocale(LC_CTYPE, "C.UTF-8"))
        return false;
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}
