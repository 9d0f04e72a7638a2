/* A stream whose bytes come back in memory. Curses can only write to a file descriptor, and a
 * frame is more than a pipe holds, so a thread empties the pipe meanwhile. */
#ifndef CHOMP3_TERM_COMMON_MEMORY_STREAM_H
#define CHOMP3_TERM_COMMON_MEMORY_STREAM_H

#include <stdio.h>

#include "base/buffer.h"

struct memory_stream;

/* NULL if the system has no pipe or no thread to spare. */
struct memory_stream *memory_stream_new(void);
void memory_stream_free(struct memory_stream *memory);

/* For text, which never holds the byte 0xFF. */
FILE *memory_stream_stream(const struct memory_stream *memory);

/* All that was written since the last call; good until the next. */
const struct buffer *memory_stream_take(struct memory_stream *memory);

#endif
