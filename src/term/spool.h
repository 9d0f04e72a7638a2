/* A stream whose bytes come back in memory. Curses can only write to a file descriptor, and a
 * frame is more than a pipe holds, so a thread empties the pipe meanwhile. */
#ifndef CHOMP3_TERM_SPOOL_H
#define CHOMP3_TERM_SPOOL_H

#include <stdio.h>

#include "base/buffer.h"

struct spool;

/* NULL if the system has no pipe or no thread to spare. */
struct spool *spool_new(void);
void spool_free(struct spool *spool);

/* For text, which never holds the byte 0xFF. */
FILE *spool_stream(const struct spool *spool);

/* All that was written since the last call; good until the next. */
const struct buffer *spool_take(struct spool *spool);

#endif
