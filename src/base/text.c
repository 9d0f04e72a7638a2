#include "base/text.h"

#include <stdio.h>
#include <string.h>

size_t utf8_decode(const char *bytes, size_t length, uint32_t *character)
{
    static const uint32_t least_for_size[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)bytes[0];
    *character = lead < 0x80 ? lead : UTF8_INVALID;
    if (lead < 0xC0 || lead >= 0xF8)
        return 1;

    const size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    uint32_t value = lead & (0x7FU >> size);
    for (size_t at = 1; at < size; at++) {
        if (at >= length || !utf8_is_continuation(bytes[at]))
            return 1;
        value = value << 6 | ((uint8_t)bytes[at] & 0x3FU);
    }
    const bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    if (value < least_for_size[size] || value >= UTF8_INVALID || surrogate)
        return 1;
    *character = value;
    return size;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES])
{
    static const uint32_t lead_for_size[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t size = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t at = size - 1; at > 0; at--) {
        bytes[at] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (char)(lead_for_size[size] | character);
    return size;
}

bool text_is_printable(uint32_t character)
{
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    const bool reorders = (character >= 0x2028 && character <= 0x202E) ||
                          (character >= 0x2066 && character <= 0x2069);
    return !control && !reorders && character < UTF8_INVALID;
}

enum { ESCAPED_MAX_BYTES = 4 * UTF8_MAX_BYTES + 1 };

/* Writes the safe form of the first character and returns how many bytes that was. */
static size_t escape_character(char out[ESCAPED_MAX_BYTES], const char *bytes, size_t length)
{
    uint32_t character;
    const size_t size = utf8_decode(bytes, length, &character);
    const char *named = character == '\t'   ? "\\t"
                        : character == '\n' ? "\\n"
                        : character == '\r' ? "\\r"
                                            : NULL;
    if (named) {
        snprintf(out, ESCAPED_MAX_BYTES, "%s", named);
    } else if (text_is_printable(character)) {
        snprintf(out, ESCAPED_MAX_BYTES, "%.*s", (int)size, bytes);
    } else {
        for (size_t at = 0; at < size; at++)
            snprintf(out + 4 * at, 5, "\\x%02x", (uint8_t)bytes[at]);
    }
    return size;
}

void text_escape(char *out, size_t size, const char *bytes, size_t length)
{
    static const char cut_mark[] = "...";
    size_t used = 0;
    size_t cut = 0; /* the last boundary that leaves room for the mark */
    for (size_t at = 0; at < length;) {
        char piece[ESCAPED_MAX_BYTES] = {bytes[at]};
        const bool is_plain = bytes[at] >= ' ' && bytes[at] <= '~';
        at += is_plain ? 1 : escape_character(piece, bytes + at, length - at);
        const size_t piece_size = strlen(piece);
        if (used + piece_size >= size) {
            memcpy(out + cut, cut_mark, sizeof cut_mark);
            return;
        }
        memcpy(out + used, piece, piece_size + 1);
        used += piece_size;
        if (used + sizeof cut_mark <= size)
            cut = used;
    }
    out[used] = '\0';
}
