/* A folder of its own for a test that makes files. */
#ifndef CHOMP3_TESTS_SUPPORT_SCRATCH_H
#define CHOMP3_TESTS_SUPPORT_SCRATCH_H

#include "base/buffer.h"

/* Makes an empty folder the current one. It is removed when the test has passed. */
void scratch_enter(void);

void scratch_write(const char *path, const char *text);

/* Any file. The bytes are good until the next call. */
const struct buffer *scratch_read(const char *path);

/* The entries of the current folder, hidden ones included. */
int scratch_count(void);

#endif
