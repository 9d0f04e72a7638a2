/* Filled shapes, and whatever they are drawn on. */
#ifndef CHOMP3_GFX_SHAPE_H
#define CHOMP3_GFX_SHAPE_H

#include "gfx/image.h"

/* In pixels from the top left corner: the middle of the first pixel is {0.5, 0.5}. */
struct point {
    double x, y;
};

struct box {
    double left, top, right, bottom;
};

enum shape_kind {
    SHAPE_DISC,
    SHAPE_RING,
    SHAPE_DASHED_RING,
    SHAPE_HEXAGON, /* with a corner at the top */
};

enum { SHAPE_DASHES = 8 };

struct shape {
    enum shape_kind kind;
    struct point centre;
    double radius;    /* to the farthest point */
    double thickness; /* of a ring, inwards */
    struct rgb colour;
};

/* Later shapes cover earlier ones. */
struct canvas {
    void (*draw)(void *context, const struct shape *shape);
    void *context;
};

static inline void canvas_draw(struct canvas canvas, struct shape shape)
{
    canvas.draw(canvas.context, &shape);
}

#endif
