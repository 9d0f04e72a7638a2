/* Filled shapes, and whatever they are drawn on. */
#ifndef CHOMP3_GFX_SHAPE_H
#define CHOMP3_GFX_SHAPE_H

#include "gfx/image.h"
#include "gfx/plane.h"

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
    bool coarse; /* in pixels, its edge may be hard, which takes fewer bytes to send */
};

/* Takes shapes one by one; later ones cover earlier ones. */
struct easel {
    void (*draw)(void *context, const struct shape *shape);
    void *context;
};

static inline void easel_draw(struct easel easel, struct shape shape)
{
    easel.draw(easel.context, &shape);
}

/* 0xRRGGBB: equal for equal colours, and a key to sort them by. */
static inline uint32_t rgb_packed(struct rgb colour)
{
    return (uint32_t)colour.red << 16 | (uint32_t)colour.green << 8 | colour.blue;
}

#endif
