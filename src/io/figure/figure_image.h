/* The image that stands for dots too small to tell apart. It shows every one of them if it can, and
 * otherwise their mean colours; or a sample of numbers, whose mean colour would stand for none. */
#ifndef CHOMP3_IO_FIGURE_FIGURE_IMAGE_H
#define CHOMP3_IO_FIGURE_FIGURE_IMAGE_H

#include "view/shapes/dot_plot.h"

struct image_plan {
    enum image_kind { IMAGE_OF_EVERY_DOT, IMAGE_AVERAGED, IMAGE_SAMPLED } kind;
    double pixel; /* its size on the page */
    int width, height;
};

/* {0} unless the plot is dense. A page of PNG has no use for means finer than its own pixels. */
struct image_plan figure_image_plan(const struct dot_plot *plot, double em, bool on_png);

enum status figure_image_draw(const struct dot_plot *plot, struct image_plan plan,
                              struct easel easel);

#endif
