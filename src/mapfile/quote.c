#include "mapfile/quote.h"

#include "base/utf8.h"
#include "mapfile/twins.h"

/* An editor does not show the byte order mark, so columns and quotes leave it out. */
static const char *visible_start(const Line *line)
{
    const bool marked = line->raw.length >= 3 && memcmp(line->raw.bytes, "\xEF\xBB\xBF", 3) == 0;

    return line->raw.bytes + (marked ? 3 : 0);
}

size_t line_column(const Line *line, size_t index)
{
    const char *origin = line_origin(line, index);
    size_t column = 1;

    for (const char *cursor = visible_start(line); cursor < origin; column++)
        take_character(&cursor, origin);
    return column;
}

Text line_character(const Line *line, size_t index)
{
    const char *start = line_origin(line, index);
    const char *end = start;
    const uint32_t character = take_character(&end, line->raw.bytes + line->raw.length);
    Text text = text_new(LANGUAGE_ENGLISH);
    char bytes[UTF8_MAX];

    if (character == UTF8_INVALID && end == start + 1)
        text_add(&text, "0x%02X", (unsigned char)*start);
    else if (is_control(character) || character_width(character) == 0)
        text_add(&text, "U+%04X", (unsigned)character);
    else
        text_add(&text, "'%.*s'", (int)utf8_encode(character, bytes), bytes);
    return text;
}

void line_quote(const Line *line, size_t index, Text *message)
{
    enum { REACH = 30 };
    const char *origin = line_origin(line, index);
    const char *start = index > REACH ? line_origin(line, index - REACH) : visible_start(line);
    const char *end = line_origin(line, index + REACH);
    Text before = text_new(LANGUAGE_ENGLISH);

    if (index > REACH)
        text_add(&before, "[...] ");
    text_add_foreign(&before, start, (size_t)(origin - start));
    text_add(message, "\n    %s", before.bytes);
    text_add_foreign(message, origin, (size_t)(end - origin));
    if (index + REACH < line->length)
        text_add(message, " [...]");
    text_add(message, "\n    %*s^", utf8_width(before.bytes), "");
}
