/* Writing to a file descriptor that may be set not to block. Other programs share that setting, so
 * it is waited out and never changed. */
#ifndef CHOMP3_IO_WRITE_DESCRIPTOR_H
#define CHOMP3_IO_WRITE_DESCRIPTOR_H

#include <stdbool.h>
#include <stddef.h>

/* Writes all the bytes, or is false and sets errno. */
bool descriptor_write(int file, const char *bytes, size_t length);

#endif
