/* A sheet as a figure for a paper: PNG, SVG or PDF. */
#ifndef CHOMP3_IO_FIGURE_FIGURE_H
#define CHOMP3_IO_FIGURE_FIGURE_H

#include <stdio.h>

#include "io/figure/figure_spec.h"

struct figure_layout;

/* Tells, before any solving, the most memory that drawing takes. It refuses what figure_write()
 * could not draw: a size past the limits or the budget, or any figure in a build without cairo. */
enum status figure_admit(const struct figure *figure, const struct budget *budget, uint64_t *bytes,
                         struct cause *cause);

/* `sheet` is that of the figure's view. `errand` may be NULL; once it is cancelled, this soon
 * returns STATUS_CLOSED. */
enum status figure_write(const struct figure *figure, struct sheet *sheet, FILE *stream,
                         struct errand *errand, struct cause *cause);

/* Draws a figure that figure_lay_out() has fitted into a box, on a page of the theme's colour. */
enum status figure_draw(struct figure_layout *layout);

#endif
