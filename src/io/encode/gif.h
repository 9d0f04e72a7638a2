/* An animation that plays for ever. A frame holds only the pixels that differ from the one before,
 * so whatever stands still cannot flicker. Only gif.c knows giflib. */
#ifndef CHOMP3_IO_ENCODE_GIF_H
#define CHOMP3_IO_ENCODE_GIF_H

#include <stdint.h>
#include <stdio.h>

#include "base/status.h"

struct gif;

/* A build without giflib refuses, and names what to install. */
enum status gif_check(struct cause *cause);

/* The memory that writing takes. */
double gif_bytes(double pixels);

/* NULL if out of memory. A later failure is remembered, and gif_close() reports it. */
struct gif *gif_open(FILE *stream, int width, int height, double frames_a_second,
                     const char *comment);

/* The pixels are 0xRRGGBB, row by row; the highest byte may be anything. */
void gif_add_frame(struct gif *gif, const uint32_t *pixels);

/* STATUS_IO or STATUS_NO_MEMORY if anything has failed. */
enum status gif_close(struct gif *gif);

#endif
