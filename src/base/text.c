#include "base/text.h"

#include <errno.h>
#include <stdio.h>

#include "base/utf8.h"

/* strerror speaks the locale's language, not ours. */
static const struct {
    int number;
    const char *cause;
} system_errors[] = {
    {ENOENT, N_("no such file or folder")},
    {EACCES, N_("permission denied")},
    {EPERM, N_("the operation is not permitted")},
    {EISDIR, N_("this is a folder, not a file")},
    {ENOTDIR, N_("a part of the path is not a folder")},
    {ENOSPC, N_("the disk is full")},
    {EDQUOT, N_("the disk quota is used up")},
    {EFBIG, N_("the file would be larger than is allowed")},
    {EROFS, N_("the file system is read-only")},
    {ELOOP, N_("too many symbolic links")},
    {ENAMETOOLONG, N_("the name is too long")},
    {EPIPE, N_("the reader has gone")},
    {EBADF, N_("it is closed")},
    {ENOEXEC, N_("it is not a program")},
    {ENOMEM, N_("out of memory")},
};

Text text_new(Language language)
{
    Text text;

    text.language = language;
    text_clear(&text);
    return text;
}

void text_clear(Text *text)
{
    text->length = 0;
    text->bytes[0] = '\0';
}

static void drop_last_character(Text *text)
{
    do
        text->length--;
    while (text->length > 0 && utf8_is_continuation(text->bytes[text->length]));
}

__attribute__((format(printf, 2, 0))) static void append(Text *text, const char *format,
                                                         va_list arguments)
{
    const size_t room = TEXT_CAPACITY - text->length;
    const int wanted = vsnprintf(text->bytes + text->length, room, format, arguments);

    if (wanted >= 0 && (size_t)wanted < room) {
        text->length += (size_t)wanted;
    } else if (wanted >= 0) {
        text->length = TEXT_CAPACITY - 1;
        drop_last_character(text);
    }
    text->bytes[text->length] = '\0';
}

void text_say_list(Text *text, const char *english, va_list arguments)
{
    append(text, translate(text->language, english), arguments);
}

void text_say(Text *text, const char *english, ...)
{
    va_list arguments;

    va_start(arguments, english);
    text_say_list(text, english, arguments);
    va_end(arguments);
}

void text_say_plural(Text *text, Plural plural, long count, ...)
{
    va_list arguments;

    va_start(arguments, count);
    append(text, translate_plural(text->language, plural, count), arguments);
    va_end(arguments);
}

void text_add(Text *text, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    append(text, format, arguments);
    va_end(arguments);
}

void text_tell(Text *text, const char *english)
{
    text_add(text, "%s", translate(text->language, english));
}

void text_space(Text *text)
{
    if (text->length > 0 && !strchr(" \n", text->bytes[text->length - 1]))
        text_add(text, " ");
}

void text_add_foreign(Text *text, const char *bytes, size_t length)
{
    for (const char *end = bytes + length; bytes < end;) {
        uint32_t character = utf8_next(&bytes, end);
        if (text->length + UTF8_MAX >= TEXT_CAPACITY)
            break;
        if (character == '\t')
            character = ' ';
        else if (is_control(character) || character == UTF8_INVALID)
            character = '?';
        text->length += utf8_put(character, text->bytes + text->length);
    }
    text->bytes[text->length] = '\0';
}

Text text_foreign(const char *string)
{
    Text text = text_new(LANGUAGE_ENGLISH);

    text_add_foreign(&text, string, strlen(string));
    return text;
}

bool text_fail(Text *error, const char *english, ...)
{
    va_list arguments;

    text_clear(error);
    va_start(arguments, english);
    text_say_list(error, english, arguments);
    va_end(arguments);
    return false;
}

bool text_fail_system(Text *error, const char *path, int error_number)
{
    const char *cause = strerror(error_number);

    for (int i = 0; i < COUNT(system_errors); i++)
        if (system_errors[i].number == error_number)
            cause = translate(error->language, system_errors[i].cause);
    text_clear(error);
    text_add(error, "%s: %s", text_foreign(path).bytes, cause);
    return false;
}

bool text_fail_memory(Text *error)
{
    return text_fail(error, "out of memory");
}

Grouped grouped(long long number)
{
    Grouped result = {{0}};
    char plain[24];
    const int length = snprintf(plain, sizeof plain, "%lld", number);

    for (int from = 0, to = 0; from < length; from++) {
        if (from > (number < 0) && (length - from) % 3 == 0)
            result.digits[to++] = ',';
        result.digits[to++] = plain[from];
    }
    return result;
}
