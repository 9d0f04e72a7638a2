/* What a mark looks like in pixels and on paper: a disc, a ring, a hexagon or a diamond. */
#ifndef CHOMP3_VIEW_SHAPES_SYMBOL_H
#define CHOMP3_VIEW_SHAPES_SYMBOL_H

#include "view/model/mode.h"

struct symbol_style {
    struct theme theme;
    double pitch;    /* pixels from a dot to its nearest neighbour */
    double unit;     /* the width of a thin line, by which the least sizes are measured */
    int64_t stride;  /* for theme_shade_rgb() */
    bool dense;      /* dots are too small to tell apart */
    bool labelled;   /* numbers will be written in the dots, so P dots leave room for theirs */
    bool colourless; /* every role is a grey, for print in black and white */
};

/* Of the middle of the symbol. In a dense picture, an unmarked dot is the ground. */
struct rgb symbol_colour(const struct symbol_style *symbols, struct mark mark);

/* Up to MARK_DOT, symbols keep within their share of the lattice. Those of features grow beyond it
 * where they would be too small to see. */
double symbol_radius(const struct symbol_style *symbols, struct mark mark);

void symbol_draw(const struct symbol_style *symbols, struct mark mark, struct point centre,
                 struct easel easel);

/* An amber ring, which points out the dot at `centre`. */
struct shape symbol_ring(const struct symbol_style *symbols, struct point centre);

/* Draws the shape with a rim of the page's colour, so many units wide, to show on any marks. */
#define SYMBOL_RIM 1.2
void symbol_draw_rimmed(const struct symbol_style *symbols, struct shape shape, struct easel easel);

#endif
