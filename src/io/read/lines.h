/* Cuts text, in whatever pieces it comes, into numbered lines. LF, CRLF and CR each end one. */
#ifndef CHOMP3_IO_READ_LINES_H
#define CHOMP3_IO_READ_LINES_H

#include <stdint.h>

#include "base/span.h"

enum { LINE_MAX_BYTES = 64 * 1024 };

struct line {
    int64_t number;
    struct span text;
    /* A line that is longer than LINE_MAX_BYTES comes in pieces. */
    bool goes_on, is_sequel;
};

/* Start one as {0}, and free its buffer. */
struct lines {
    struct buffer current;
    int64_t count;
    bool handed_out; /* `current` holds the last line, not the next */
    bool after_cr, goes_on;
};

/* Takes the next line from `text`. If the line does not end there, it is kept for the next call,
 * unless `at_end` says that there will be none. The line is good until then. */
bool lines_next(struct lines *lines, struct span *text, bool at_end, struct line *line);

#endif
