/* From the bytes of a text file, in whatever pieces they come, to UTF-8. UTF-16 and UTF-32 are
 * recognised by their first bytes; anything else is passed on as it is, less a byte order mark. */
#ifndef CHOMP3_IO_READ_DECODER_H
#define CHOMP3_IO_READ_DECODER_H

#include "base/span.h"

struct encoding {
    size_t unit; /* in bytes, or 0 while it is unknown */
    bool is_big_endian;
};

/* Start one as {0}, and free its buffer. */
struct decoder {
    struct encoding encoding;
    struct buffer waiting; /* too few bytes to tell the encoding, or part of a character */
};

/* Appends to `text`. `at_end` says that no more will come. A file that is plainly not text, such as
 * a workbook, is refused. */
enum status decoder_feed(struct decoder *decoder, struct span bytes, bool at_end,
                         struct buffer *text, struct cause *cause);

#endif
