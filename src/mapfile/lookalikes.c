#include "mapfile/lookalikes.h"

#include <utf8proc.h>

#include "base/utf8.h"
#include "mapfile/encoding.h"

enum { MULTIPLICATION_SIGN = 0xD7, ELLIPSIS = 0x2026, MINUS_SIGN = 0x2212 };

/* Not all of Unicode's compatibility folding: a circled 1 is a title, and no count. */
static bool folds(utf8proc_int32_t character)
{
    const utf8proc_property_t *property = utf8proc_get_property(character);

    return character == ELLIPSIS || property->decomp_type == UTF8PROC_DECOMP_TYPE_WIDE ||
           property->category == UTF8PROC_CATEGORY_ZS ||
           (property->category == UTF8PROC_CATEGORY_CF && !is_control((uint32_t)character));
}

size_t take_as_ascii(const char **cursor, const char *end, char ascii[LONGEST_LOOKALIKE])
{
    if ((unsigned char)**cursor < 0x80) {
        *ascii = *(*cursor)++;
        return 1;
    }
    const utf8proc_int32_t character = (utf8proc_int32_t)take_character(cursor, end);
    utf8proc_int32_t folded[LONGEST_LOOKALIKE] = {character == MULTIPLICATION_SIGN ? 'x'
                                                  : character == MINUS_SIGN        ? '-'
                                                                                   : character};
    utf8proc_ssize_t length = 1;

    if (folds(character))
        length =
            utf8proc_decompose_char(character, folded, LONGEST_LOOKALIKE,
                                    UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE, NULL);
    length = clamp((int)length, 0, LONGEST_LOOKALIKE);
    for (int i = 0; i < length; i++)
        ascii[i] = (char)(folded[i] < 0x80 ? folded[i] : FOREIGN_CHARACTER);
    return (size_t)length;
}
