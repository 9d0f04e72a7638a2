/* A sheet as if from afar: each place has the mean colour of the dots round it. This is too slow
 * for the screen, but unlike a sampled image it shows no false stripes. */
#ifndef CHOMP3_VIEW_SHAPES_AVERAGED_IMAGE_H
#define CHOMP3_VIEW_SHAPES_AVERAGED_IMAGE_H

#include "view/shapes/dot_plot.h"

/* `raster` gives the size and place of the image, whose pixels are `size` wide. Features are left
 * out. */
enum status averaged_image_draw(const struct dot_plot *plot, struct raster raster, double size,
                                struct easel easel);

#endif
