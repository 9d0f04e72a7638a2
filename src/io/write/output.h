/* Output that is all or nothing: a file is written whole, or the old one stays untouched. */
#ifndef CHOMP3_IO_WRITE_OUTPUT_H
#define CHOMP3_IO_WRITE_OUTPUT_H

#include <stdio.h>

#include "base/status.h"

struct output;

/* A NULL path is standard output. That, a device and a pipe are written straight through.
 * One output may be open at a time. Meanwhile, a signal that would end the process first removes
 * the unfinished file. */
enum status output_open(const char *path, struct output **output, struct cause *cause);

/* To ask what kind of file it is; the stream has no descriptor of its own. */
int output_descriptor(const struct output *output);
FILE *output_stream(const struct output *output);

/* Sends the bytes on at once. STATUS_CLOSED if the reader of a pipe has gone. */
enum status output_write(struct output *output, const char *bytes, size_t length,
                         struct cause *cause);

/* Frees the output. If `status`, that of the writing, is STATUS_OK, this puts the file in place and
 * reports any error on the way. Otherwise it leaves nothing behind, and returns `status`; after an
 * error of the stream itself, the cause names the file. */
enum status output_close(struct output *output, enum status status, struct cause *cause);

#endif
