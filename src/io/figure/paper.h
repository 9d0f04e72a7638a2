/* Pages of PNG, SVG, PDF or GIF to draw on, measured in pixels. Only paper.c knows cairo. A failure
 * is remembered, and paper_close() reports it. */
#ifndef CHOMP3_IO_FIGURE_PAPER_H
#define CHOMP3_IO_FIGURE_PAPER_H

#include <stdio.h>

#include "gfx/easel.h"
#include "io/figure/page_spec.h"
#include "view/shapes/workload.h"

/* At most. Renderers slow down on longer paths, and XML parsers refuse them. */
enum { PAPER_DISCS_IN_A_PATH = 1000 };

/* Refuses a format that this build cannot write, and names what to install. */
enum status paper_check_format(enum figure_format format, struct cause *cause);

struct typesetter {
    double least_size; /* smaller text is set at this size */
};

/* An easel that can only measure text, as paper would set it. It is not to be closed. */
struct easel paper_ruler(struct typesetter *typesetter);

/* Its easel has every operation. Discs of one size and colour take far fewer bytes if they come one
 * after another. The spec must have a size. The file records `command`, unless that is empty. */
enum status paper_open(const struct page_spec *spec, const char *command, FILE *stream,
                       const struct workload *workload, struct easel *easel, struct cause *cause);

/* Ends a page of a PDF, or a frame of a GIF. */
void paper_turn(struct easel easel);

/* Writes what is left to write, and frees the paper. STATUS_CLOSED if the work was cancelled. */
enum status paper_close(struct easel easel, struct cause *cause);

#endif
