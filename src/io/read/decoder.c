#include "io/read/decoder.h"

#include <errno.h>
#include <stdint.h>

#include "base/integer.h"

enum { SIGNATURE_SIZE = 4 };

static const char replacement[] = "\uFFFD";

static const struct signature {
    const char *bytes;
    size_t size;
    const char *encoding; /* NULL if it needs no conversion */
    size_t unit;
    const char *refusal;
} signatures[] = {
    {"\xEF\xBB\xBF", 3, NULL, 0, NULL},
    {"\xFF\xFE\0\0", 4, "UTF-32LE", 4, NULL},
    {"\0\0\xFE\xFF", 4, "UTF-32BE", 4, NULL},
    {"\xFF\xFE", 2, "UTF-16LE", 2, NULL},
    {"\xFE\xFF", 2, "UTF-16BE", 2, NULL},
    {"PK\3\4", 4, NULL, 0, "a workbook or a zip archive, not text; save the sheet as CSV"},
    {"\xD0\xCF\x11\xE0", 4, NULL, 0, "a workbook, not text; save the sheet as CSV"},
    {"\x1F\x8B", 2, NULL, 0, "compressed; pass it through zcat"},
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
        return (struct signature){.encoding = head.start[0] ? "UTF-16LE" : "UTF-16BE", .unit = 2};
    return (struct signature){0};
}

/* A short line must not wait for more: it may be all that a pipe sends until it is answered. */
static bool is_enough_to_identify(struct span head)
{
    const size_t length = span_length(head);
    return length >= SIGNATURE_SIZE || (length >= 2 && head.end[-1] == '\n');
}

static enum status decide(struct decoder *decoder, struct span *bytes, struct cause *cause)
{
    const struct signature signature = identify(*bytes);
    if (signature.refusal)
        return failure(cause, STATUS_INVALID, "this is %s", signature.refusal);
    if (signature.encoding) {
        decoder->converter = iconv_open("UTF-8", signature.encoding);
        if ((intptr_t)decoder->converter == -1)
            return failure(cause, STATUS_UNSUPPORTED,
                           "this system cannot convert from %s; save the file as UTF-8",
                           signature.encoding);
    }
    decoder->decided = true;
    decoder->unit = signature.unit;
    bytes->start += signature.size;
    return STATUS_OK;
}

/* Leaves in `bytes` the start of a character whose end has yet to come. */
static void convert(struct decoder *decoder, struct span *bytes, struct buffer *text)
{
    char *in = (char *)bytes->start; /* iconv() does not write there */
    size_t left = span_length(*bytes);
    while (left > 0) {
        char piece[4096];
        char *out = piece;
        size_t room = sizeof piece;
        const int error =
            iconv(decoder->converter, &in, &left, &out, &room) == SIZE_MAX ? errno : 0;
        buffer_append(text, piece, sizeof piece - room);
        if (error == EILSEQ && left >= decoder->unit) {
            buffer_append(text, replacement, strlen(replacement));
            in += decoder->unit;
            left -= decoder->unit;
        } else if (error != E2BIG) {
            break;
        }
    }
    bytes->start = in;
}

enum status decoder_feed(struct decoder *decoder, struct span bytes, bool at_end,
                         struct buffer *text, struct cause *cause)
{
    buffer_append(&decoder->waiting, bytes.start, span_length(bytes));
    if (decoder->waiting.failed)
        return failure_no_memory(cause);
    struct span rest = span_of_buffer(&decoder->waiting);
    if (!decoder->decided) {
        if (!at_end && !is_enough_to_identify(rest))
            return STATUS_OK;
        const enum status status = decide(decoder, &rest, cause);
        if (status != STATUS_OK)
            return status;
    }

    if (decoder->unit > 0) {
        convert(decoder, &rest, text);
    } else {
        buffer_append(text, rest.start, span_length(rest));
        rest.start = rest.end;
    }
    /* A file that is cut short must not pass for a shorter number. */
    if (at_end && !span_is_empty(rest))
        buffer_append(text, replacement, strlen(replacement));
    decoder->waiting.length = span_length(rest);
    if (!span_is_empty(rest))
        memmove(decoder->waiting.bytes, rest.start, span_length(rest));
    return text->failed ? failure_no_memory(cause) : STATUS_OK;
}

void decoder_free(struct decoder *decoder)
{
    if (decoder->unit > 0)
        iconv_close(decoder->converter);
    buffer_free(&decoder->waiting);
}
