#include "io/read/decoder.h"

#include "base/integer.h"
#include "base/text.h"

enum { SIGNATURE_SIZE = 4 };

enum {
    HIGH_SURROGATES = 0xD800,
    LOW_SURROGATES = 0xDC00,
    SURROGATES = 0x400,
    REPLACEMENT = 0xFFFD
};

static const struct signature {
    const char *bytes;
    size_t size;
    struct encoding encoding;
    const char *refusal;
} signatures[] = {
    {"\xEF\xBB\xBF", 3, {1, false}, NULL},
    {"\xFF\xFE\0\0", 4, {4, false}, NULL},
    {"\0\0\xFE\xFF", 4, {4, true}, NULL},
    {"\xFF\xFE", 2, {2, false}, NULL},
    {"\xFE\xFF", 2, {2, true}, NULL},
    {"PK\3\4", 4, {0}, "a workbook or a zip archive, not text; save the sheet as CSV"},
    {"\xD0\xCF\x11\xE0", 4, {0}, "a workbook, not text; save the sheet as CSV"},
    {"\x1F\x8B", 2, {0}, "compressed; pass it through zcat"},
};

static struct signature identify(struct span head)
{
    const size_t length = span_length(head);
    for (size_t at = 0; at < COUNT_OF(signatures); at++)
        if (length >= signatures[at].size &&
            memcmp(head.start, signatures[at].bytes, signatures[at].size) == 0)
            return signatures[at];
    /* Without a mark, UTF-16 shows itself by the zero half of an ASCII character. */
    if (length >= 2 && (head.start[0] == '\0') != (head.start[1] == '\0'))
        return (struct signature){.encoding = {2, head.start[0] == '\0'}};
    return (struct signature){.encoding = {1, false}};
}

/* A short line must not wait for more: it may be all that a pipe sends until it is answered. */
static bool is_enough_to_identify(struct span head)
{
    const size_t length = span_length(head);
    return length >= SIGNATURE_SIZE || (length >= 2 && head.end[-1] == '\n');
}

static uint32_t unit_at(struct encoding encoding, const char *bytes)
{
    uint32_t value = 0;
    for (size_t at = 0; at < encoding.unit; at++)
        value = value << 8 | (uint8_t)bytes[encoding.is_big_endian ? at : encoding.unit - 1 - at];
    return value;
}

static void put_character(uint32_t character, struct buffer *text)
{
    const bool is_valid = character - HIGH_SURROGATES >= 2 * SURROGATES && character < UTF8_INVALID;
    char bytes[UTF8_MAX_BYTES];
    buffer_append(text, bytes, utf8_encode(is_valid ? character : REPLACEMENT, bytes));
}

/* Leaves in `bytes` the start of a character whose end has yet to come. */
static void convert(struct encoding encoding, struct span *bytes, struct buffer *text)
{
    for (; span_length(*bytes) >= encoding.unit; bytes->start += encoding.unit) {
        uint32_t character = unit_at(encoding, bytes->start);
        if (encoding.unit == 2 && character - HIGH_SURROGATES < SURROGATES) {
            if (span_length(*bytes) < 2 * encoding.unit)
                return;
            const uint32_t low = unit_at(encoding, bytes->start + encoding.unit) - LOW_SURROGATES;
            if (low < SURROGATES) {
                character = 0x10000 + (character - HIGH_SURROGATES) * SURROGATES + low;
                bytes->start += encoding.unit;
            }
        }
        put_character(character, text);
    }
}

enum status decoder_feed(struct decoder *decoder, struct span bytes, bool at_end,
                         struct buffer *text, struct cause *cause)
{
    buffer_append(&decoder->waiting, bytes.start, span_length(bytes));
    if (decoder->waiting.failed)
        return failure_no_memory(cause);
    struct span rest = span_of_buffer(&decoder->waiting);
    if (decoder->encoding.unit == 0) {
        if (!at_end && !is_enough_to_identify(rest))
            return STATUS_OK;
        const struct signature signature = identify(rest);
        if (signature.refusal)
            return failure(cause, STATUS_INVALID, "this is %s", signature.refusal);
        decoder->encoding = signature.encoding;
        rest.start += signature.size;
    }

    if (decoder->encoding.unit > 1) {
        convert(decoder->encoding, &rest, text);
    } else {
        buffer_append(text, rest.start, span_length(rest));
        rest.start = rest.end;
    }
    /* A file that is cut short must not pass for a shorter number. */
    if (at_end && !span_is_empty(rest))
        put_character(REPLACEMENT, text);
    decoder->waiting.length = span_length(rest);
    if (!span_is_empty(rest))
        memmove(decoder->waiting.bytes, rest.start, span_length(rest));
    return text->failed ? failure_no_memory(cause) : STATUS_OK;
}
