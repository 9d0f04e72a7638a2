/* From the bytes of a text file, in whatever pieces they come, to UTF-8. UTF-16 and UTF-32 are
 * recognised by their first bytes; anything else is passed on as it is, less a byte order mark. */
#ifndef CHOMP3_IO_READ_DECODER_H
#define CHOMP3_IO_READ_DECODER_H

#include <iconv.h>

#include "base/span.h"

/* Start one as {0}. */
struct decoder {
    bool decided;
    size_t unit; /* the bytes in a unit of the encoding, if `converter` is open; else 0 */
    iconv_t converter;
    struct buffer waiting; /* too few bytes to tell the encoding, or part of a character */
};

/* Appends to `text`. `at_end` says that no more will come. A file that is plainly not text, such as
 * a workbook, is refused. */
enum status decoder_feed(struct decoder *decoder, struct span bytes, bool at_end,
                         struct buffer *text, struct cause *cause);
void decoder_free(struct decoder *decoder);

#endif
