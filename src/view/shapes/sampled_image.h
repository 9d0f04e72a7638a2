/* The picture of a sheet whose dots are too small to tell apart. It is made of grains, each of
 * which shows one real dot in that dot's colour: nothing is averaged. */
#ifndef CHOMP3_VIEW_SHAPES_SAMPLED_IMAGE_H
#define CHOMP3_VIEW_SHAPES_SAMPLED_IMAGE_H

#include "gfx/painter.h"
#include "view/shapes/dot_plot.h"

/* Paints the plot's window, which must be whole pixels of the painter's image. A grain is `grain`
 * pixels each way, or one dot if that is larger. Features are left out. */
enum status sampled_image_paint(const struct dot_plot *plot, int grain, struct painter *painter);

#endif
