/* The picture of a sheet whose dots are too small to tell apart. It is made of grains, each of
 * which shows one real dot in that dot's colour: nothing is averaged. */
#ifndef CHOMP3_VIEW_SHAPES_DENSE_H
#define CHOMP3_VIEW_SHAPES_DENSE_H

#include "gfx/painter.h"
#include "view/shapes/plot.h"

/* Paints the plot's window, which must be whole pixels of the painter's image. A grain is `grain`
 * pixels each way, or one dot if that is larger. The thin sets are left to plot_draw_features(). */
enum status dense_paint(const struct plot *plot, int grain, struct painter *painter);

#endif
