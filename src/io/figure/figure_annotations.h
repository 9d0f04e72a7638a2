/* The annotations of a figure: a letter in a circle for each corner, at the end of a line from its
 * dot, and a label in each region. Each goes to the place near by where it hides least. */
#ifndef CHOMP3_IO_FIGURE_FIGURE_ANNOTATIONS_H
#define CHOMP3_IO_FIGURE_FIGURE_ANNOTATIONS_H

#include "io/figure/figure_layout.h"

/* They keep clear of the words that are already drawn. */
void figure_draw_annotations(struct figure_layout *layout);

#endif
