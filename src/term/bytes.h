/* Output on its way to the terminal. It grows to the largest frame and stays that size. */
#ifndef TERM_BYTES_H
#define TERM_BYTES_H

#include "base/util.h"

#include <string.h>

typedef struct {
    char *data;
    size_t size, capacity;
} Bytes;

/* Where the next `size` bytes go. */
static inline char *bytes_room(Bytes *bytes, size_t size)
{
    if (!bytes->data || bytes->size + size > bytes->capacity) {
        bytes->capacity = 2 * (bytes->size + size);
        bytes->data = xrealloc(bytes->data, bytes->capacity, 1);
    }
    return bytes->data + bytes->size;
}

static inline void bytes_add(Bytes *bytes, const char *data, size_t size)
{
    memcpy(bytes_room(bytes, size), data, size);
    bytes->size += size;
}

static inline void bytes_add_text(Bytes *bytes, const char *text)
{
    bytes_add(bytes, text, strlen(text));
}

#endif
