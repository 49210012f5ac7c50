#include "mapfile/encoding.h"

#include <errno.h>

#include "base/utf8.h"

const char *encoding_of(const char *start, const char *named)
{
    static const char *const marks[][2] = {
        {UTF8_MARK, NULL}, {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"}};

    for (int i = 0; i < COUNT(marks); i++)
        if (starts_with(start, marks[i][0]))
            return marks[i][1];
    return named;
}

bool encoding_open(iconv_t *converter, const char *name, Text *error)
{
    /* To iconv, an empty name is the locale's encoding. */
    if (*name && (intptr_t)(*converter = iconv_open("UTF-8", name)) != -1)
        return true;
    text_fail(error, "'%s' is not a known encoding; expected one such as cp949 or latin1",
              text_foreign(name).bytes);
    return false;
}

size_t encoding_convert(iconv_t converter, size_t unit, const Buffer *from, Buffer *to)
{
    char *next = from->bytes;
    size_t left = from->length;
    const char *refused = NULL;

    for (int failure = 0; left >= unit && failure != EINVAL;) {
        if (!buffer_reserve(to, UTF8_MAX * (left + 4)))
            return SIZE_MAX;
        char *out = to->bytes + to->length;
        size_t room = UTF8_MAX * (left + 3);
        failure = iconv(converter, &next, &left, &out, &room) == (size_t)-1 ? errno : 0;
        const bool is_invalid = failure && failure != EINVAL && failure != E2BIG;
        /* Skip only what is refused twice: glibc's CP949 steps past A2 E8 as it refuses it. */
        if (is_invalid && next == refused) {
            next += unit;
            left -= unit;
        } else if (is_invalid) {
            out += utf8_put(UTF8_INVALID, out);
            refused = next;
        }
        *out = '\0';
        to->length = (size_t)(out - to->bytes);
    }
    return from->length - left;
}

/* Fails unless it converts all of the bytes. The caller frees `to`. */
static bool convert_once(const char *name, const char *bytes, size_t length, Buffer *to)
{
    Text unused = text_new(LANGUAGE_ENGLISH);
    Buffer from = {0};
    iconv_t converter;

    if (!encoding_open(&converter, name, &unused))
        return false;
    const bool converted =
        buffer_append(&from, bytes, length) && encoding_convert(converter, 1, &from, to) == length;
    iconv_close(converter);
    buffer_free(&from);
    return converted;
}

bool encoding_alters(const char *name, const char *text)
{
    Buffer read = {0};
    const bool same =
        convert_once(name, text, strlen(text), &read) && strcmp(buffer_string(&read), text) == 0;

    buffer_free(&read);
    return !same;
}

bool add_as_cp949(Text *text, const char *bytes, size_t length)
{
    Buffer read = {0};
    const bool is_valid =
        convert_once("CP949", bytes, length, &read) && !strstr(buffer_string(&read), "\uFFFD");

    if (is_valid)
        text_add_foreign(text, buffer_string(&read), read.length);
    buffer_free(&read);
    return is_valid;
}

/* None of these can start a UTF-8 character. `last` ends a range of the final byte. */
static const struct {
    const char *first;
    unsigned char last;
    uint32_t character;
} legacy_symbols[] = {
    {"\x85", 0x85, 0x2026},     /* Windows-1252: ellipsis */
    {"\xA0", 0xA0, 0x00A0},     /* no-break space */
    {"\xA1\xA1", 0xA1, 0x3000}, /* CP949: wide space */
    {"\xA1\xA6", 0xA6, 0x2026}, /* ellipsis */
    {"\xA3\xA1", 0xFE, 0xFF01}, /* full-width ASCII */
};

uint32_t take_character(const char **cursor, const char *end)
{
    for (int i = 0; utf8_is_continuation(**cursor) && i < COUNT(legacy_symbols); i++) {
        const char *first = legacy_symbols[i].first;
        const size_t lead = strlen(first) - 1;
        if (lead >= (size_t)(end - *cursor) || memcmp(*cursor, first, lead) != 0)
            continue;
        const unsigned char final = (unsigned char)(*cursor)[lead];
        if (final >= (unsigned char)first[lead] && final <= legacy_symbols[i].last) {
            *cursor += lead + 1;
            return legacy_symbols[i].character + final - (unsigned char)first[lead];
        }
    }
    return utf8_next(cursor, end);
}
