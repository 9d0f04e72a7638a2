/* Output that is all or nothing: a file is written whole, or the old one stays untouched. */
#ifndef CHOMP3_IO_OUTPUT_H
#define CHOMP3_IO_OUTPUT_H

#include <stdio.h>

#include "base/status.h"

struct output;

/* A NULL path is standard output. That, a device and a pipe are written straight through. */
enum status output_open(const char *path, struct output **output, struct cause *cause);

FILE *output_stream(const struct output *output);

/* Frees the output. If `status`, that of the writing, is STATUS_OK, this puts the file in place and
 * reports any error on the way. Otherwise it leaves nothing behind, and returns `status`. */
enum status output_close(struct output *output, enum status status, struct cause *cause);

#endif
