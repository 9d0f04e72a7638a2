/* What part of its sheet a figure shows, at what scale, and with which words round it. */
#ifndef CHOMP3_IO_FIGURE_FIGURE_LAYOUT_H
#define CHOMP3_IO_FIGURE_FIGURE_LAYOUT_H

#include "io/figure/figure_heading.h"
#include "io/figure/figure_image.h"
#include "io/figure/figure_legend.h"

/* Where the options leave the size of the text open, it shrinks so many times, to this share, until
 * the words fit. */
enum { FIGURE_MOST_SHRINKS = 6 };
#define FIGURE_SHRINKING 0.88

struct figure_layout {
    const struct figure *figure;
    struct box box; /* the part of the page that it has */
    struct drawing drawing;
    struct dot_plot plot;
    struct image_plan image;
    bool framed;    /* the plot is a rectangle; otherwise it is a triangle */
    bool terse;     /* there is little room for words */
    double padding; /* from the outermost dots' centres to the outline of the sheet */
    bool ringed;    /* the pointer is wanted, and in sight */
    struct heading heading;
    struct figure_legend legend;
    struct figure_needs needs;
    struct figure_places places;
};

/* Fits the figure into any box of a page. Without a sheet, the layout can only be measured. */
void figure_lay_out(const struct figure *figure, struct sheet *sheet, struct easel easel,
                    struct box box, struct figure_layout *layout);

/* Of a frame: its width over its height, or 0 if it fills the room. */
double figure_aspect(const struct view_spec *view);

/* About how many dots of the sheet are in the window. */
double figure_dot_count(const struct projection *projection);

#endif
