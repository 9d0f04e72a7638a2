/* The sheet of a figure: its dots or an image of them, its features, and the pointer. */
#ifndef CHOMP3_IO_FIGURE_FIGURE_DOTS_H
#define CHOMP3_IO_FIGURE_FIGURE_DOTS_H

#include "io/figure/figure_layout.h"

enum status figure_draw_dots(const struct figure_layout *layout);

/* The size of the values that are written in the dots, or 0 if there is no room for them. */
double figure_value_size(const struct figure_layout *layout);

#endif
