/* A file that is written under a temporary name, and takes its real one only when it is whole.
 * There is one at a time, since signal handlers must find it. Failures set errno. */
#ifndef CHOMP3_IO_WRITE_DRAFT_H
#define CHOMP3_IO_WRITE_DRAFT_H

#include <stdbool.h>
#include <sys/stat.h>

/* Returns a descriptor, or -1. Symbolic links in `path` are followed. `old` describes the file to
 * be replaced, whose owner and permissions carry over, or is NULL. */
int draft_create(const char *path, const struct stat *old);

/* Each ends the draft, and leaves no temporary file. */
bool draft_publish(void);
void draft_discard(void);

#endif
