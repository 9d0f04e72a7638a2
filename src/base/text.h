/* UTF-8, whatever the locale, and making users' text safe to show. */
#ifndef CHOMP3_BASE_TEXT_H
#define CHOMP3_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_MAX_BYTES = 4, UTF8_INVALID = 0x110000 };

static inline bool utf8_is_continuation(char byte)
{
    return ((uint8_t)byte & 0xC0) == 0x80;
}

/* Reads one character from `length` > 0 bytes and returns its size. A byte that starts no
 * well-formed character gives UTF8_INVALID and size 1. */
size_t utf8_decode(const char *bytes, size_t length, uint32_t *character);

/* Returns the number of bytes written; adds no NUL. */
size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]);

/* False for controls, for marks that reorder text, and for UTF8_INVALID. */
bool text_is_printable(uint32_t character);

/* Copies `length` bytes as a string, writing what is not printable as \t, \n, \r or \xNN. What
 * does not fit in `size` >= 4 bytes is cut between characters, and "..." marks the cut. */
void text_escape(char *out, size_t size, const char *bytes, size_t length);

#endif
