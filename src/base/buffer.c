#include "base/buffer.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *grow(void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    if (items && wanted <= *capacity)
        return items;
    if (wanted > SIZE_MAX / 4 / item_size)
        return NULL;
    const size_t roomy = wanted + wanted / 2 + 1;
    void *larger = realloc(items, roomy * item_size);
    if (larger)
        *capacity = roomy;
    return larger;
}

bool buffer_reserve(Buffer *buffer, size_t extra)
{
    if (extra >= SIZE_MAX - buffer->length)
        return false;
    char *bytes = grow(buffer->bytes, &buffer->capacity, buffer->length + extra + 1, 1);
    if (!bytes)
        return false;
    buffer->bytes = bytes;
    bytes[buffer->length] = '\0';
    return true;
}

bool buffer_append(Buffer *buffer, const void *bytes, size_t length)
{
    if (!buffer_reserve(buffer, length))
        return false;
    if (length > 0)
        memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
    return true;
}

const char *buffer_string(const Buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
