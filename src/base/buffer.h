/* Bytes that grow. A failed allocation is remembered, so check once, at the end. */
#ifndef CHOMP3_BASE_BUFFER_H
#define CHOMP3_BASE_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

#include "base/status.h"

/* {0} is empty. Once anything has been appended, a NUL follows the bytes. */
struct buffer {
    char *bytes;
    size_t length, capacity;
    bool failed;
};

void buffer_append(struct buffer *buffer, const void *bytes, size_t length);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* The contents as a string; never NULL. */
const char *buffer_text(const struct buffer *buffer);

/* Empties the buffer and forgets a failure, but keeps the memory. */
void buffer_clear(struct buffer *buffer);
void buffer_free(struct buffer *buffer);

#endif
