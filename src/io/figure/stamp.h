/* What cairo has no way to put in a PNG or an SVG: the command that made it, and a PNG's printed
 * size. The stamp goes in as the bytes pass. */
#ifndef CHOMP3_IO_FIGURE_STAMP_H
#define CHOMP3_IO_FIGURE_STAMP_H

#include <stdio.h>

#include "io/figure/page_spec.h"

struct stamp {
    struct buffer bytes; /* check `failed` */
    bool counts_tags;    /* otherwise it counts bytes */
    size_t left;         /* to pass before it goes in */
};

/* For other formats it is empty. */
struct stamp stamp_of(const struct page_spec *spec, const char *command);

/* Writes the next bytes of the file. False if that fails. */
bool stamp_pass(struct stamp *stamp, const unsigned char *bytes, size_t length, FILE *stream);

#endif
