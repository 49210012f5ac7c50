/* Debian's static libraries call glibc's checked string functions. These stand in for them on musl,
 * with no checks. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// NOLINTBEGIN
#define FORWARD(last, call)                                                                        \
    va_list rest;                                                                                  \
    va_start(rest, last);                                                                          \
    const int result = call;                                                                       \
    va_end(rest);                                                                                  \
    return result

int __fprintf_chk(FILE *out, int flag, const char *format, ...)
{
    FORWARD(format, vfprintf(out, format, rest));
}

int __sprintf_chk(char *to, int flag, size_t room, const char *format, ...)
{
    FORWARD(format, vsprintf(to, format, rest));
}

int __snprintf_chk(char *to, size_t size, int flag, size_t room, const char *format, ...)
{
    FORWARD(format, vsnprintf(to, size, format, rest));
}

int __vfprintf_chk(FILE *out, int flag, const char *format, va_list rest)
{
    return vfprintf(out, format, rest);
}

int __vsnprintf_chk(char *to, size_t size, int flag, size_t room, const char *format, va_list rest)
{
    return vsnprintf(to, size, format, rest);
}

void *__memcpy_chk(void *to, const void *from, size_t size, size_t room)
{
    return memcpy(to, from, size);
}

char *__strcpy_chk(char *to, const char *from, size_t room)
{
    return strcpy(to, from);
}

char *__strncpy_chk(char *to, const char *from, size_t size, size_t room)
{
    return strncpy(to, from, size);
}
// NOLINTEND
