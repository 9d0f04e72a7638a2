/* A page of PNG, SVG or PDF to draw on, measured in pixels. Only paper.c knows cairo. A failure
 * is remembered, and paper_close() reports it. */
#ifndef CHOMP3_IO_FIGURE_PAPER_H
#define CHOMP3_IO_FIGURE_PAPER_H

#include <stdio.h>

#include "gfx/easel.h"
#include "io/figure/figure_spec.h"
#include "view/shapes/workload.h"

/* At most. Renderers slow down on longer paths, and XML parsers refuse them. */
enum { PAPER_DISCS_IN_A_PATH = 1000 };

/* Its easel has every operation. Discs of one size and colour take far fewer bytes if they come one
 * after another. With no stream it can only measure text, and is not to be closed. A build without
 * cairo refuses. */
enum status paper_open(enum figure_format format, int width, int height, FILE *stream,
                       const struct workload *workload, struct easel *easel, struct cause *cause);

/* Writes what is left to write, and frees the paper. STATUS_CLOSED if the work was cancelled. */
enum status paper_close(struct easel easel, struct cause *cause);

#endif
