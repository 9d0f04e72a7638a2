/* What a mark looks like in shapes. */
#ifndef CHOMP3_VIEW_SHAPES_SYMBOL_H
#define CHOMP3_VIEW_SHAPES_SYMBOL_H

#include "gfx/shape.h"
#include "view/model/mode.h"

struct pen {
    struct theme theme;
    double pitch;    /* pixels from a dot to its nearest neighbour */
    double unit;     /* pixels across a thin line: what must be seen is sized in these */
    int64_t stride;  /* for theme_shade_rgb() */
    bool dense;      /* dots are too small to tell apart */
    bool colourless; /* every role is a grey, for print in black and white */
};

/* Of the middle of the symbol. In a dense picture, an unmarked dot is the ground. */
struct rgb symbol_colour(const struct pen *pen, struct mark mark);

/* Up to MARK_DOT, symbols keep within their share of the lattice. The thin sets grow beyond it
 * where they would be too small to see. */
double symbol_radius(const struct pen *pen, struct mark mark);

void symbol_draw(const struct pen *pen, struct mark mark, struct point centre, struct easel easel);

/* A ring of the role's colour, which points out the dot at `centre`. */
struct shape symbol_ring(const struct pen *pen, enum role role, struct point centre);

/* Draws the shape with a rim of the page's colour, so many units wide, to show on any marks. */
#define SYMBOL_RIM 1.2
void symbol_draw_rimmed(const struct pen *pen, struct shape shape, struct easel easel);

#endif
