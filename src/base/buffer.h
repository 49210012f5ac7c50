/* Memory that grows. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Returns `items` with room for `wanted` of them, or NULL, leaving `items` as it was. */
void *grow(void *items, size_t *capacity, size_t wanted, size_t item_size)
    __attribute__((warn_unused_result));

/* All zeros is an empty buffer. Once it has bytes, a NUL follows them. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Buffer;

bool buffer_reserve(Buffer *buffer, size_t extra) __attribute__((warn_unused_result));
bool buffer_append(Buffer *buffer, const void *bytes, size_t length)
    __attribute__((warn_unused_result));
const char *buffer_string(const Buffer *buffer);
void buffer_free(Buffer *buffer);
