/* The outline and the axes of a sheet's figure. Each tick points along the line of dots whose value
 * it gives, as on any ternary diagram. */
#ifndef CHOMP3_IO_FIGURE_FIGURE_AXES_H
#define CHOMP3_IO_FIGURE_FIGURE_AXES_H

#include "io/figure/figure_layout.h"

/* Faint lines that go on from the ticks, across the window. */
void figure_draw_grid(const struct figure_layout *layout);

void figure_draw_axes(struct figure_layout *layout);

#endif
