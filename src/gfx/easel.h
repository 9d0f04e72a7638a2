/* What anything is drawn on: cells (cell_easel.h), an indexed image (painter.h) or a page of PNG,
 * SVG or PDF (io/figure/paper.h). Later things cover earlier ones, and may stick out. */
#ifndef CHOMP3_GFX_EASEL_H
#define CHOMP3_GFX_EASEL_H

#include "gfx/grid.h"
#include "gfx/image.h"
#include "gfx/plane.h"

/* One colour, as pixels and files show it and as cells do. */
struct ink {
    struct rgb rgb;
    struct style style;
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
    struct ink ink;
    bool coarse; /* in pixels, its edge may be hard, which takes fewer bytes to send */
};

/* With no width, it fills what it would go round. */
struct stroke {
    struct ink ink;
    double width;
    bool rounded; /* a box has half circles for its ends */
    bool coarse;  /* of a line, as for a shape */
};

/* On paper, a letter that stands alone is italic, as in mathematics. */
struct lettering {
    struct ink ink;
    double size;
};

/* An image that is asked for its pixels one by one, and stretched over a box. */
struct raster {
    int width, height;
    struct box box;
    struct rgb (*pixel)(const struct raster *raster, int x, int y);
    const void *source;
};

/* Each back end's header says which of these it has. */
struct easel_kind {
    void (*dot)(void *surface, const struct shape *shape);
    /* More than two points make a closed figure. */
    void (*line)(void *surface, const struct point *points, size_t count, struct stroke stroke);
    void (*box)(void *surface, struct box box, struct stroke stroke);
    /* Returns the width and the height of the capitals. With no `start`, it only measures. */
    struct point (*text)(void *surface, const char *text, struct lettering lettering,
                         const struct point *start);
    void (*image)(void *surface, const struct raster *raster);
    void (*clip)(void *surface, const struct box *box);
};

struct easel {
    const struct easel_kind *kind;
    void *surface;
};

static inline void easel_dot(struct easel easel, struct shape shape)
{
    easel.kind->dot(easel.surface, &shape);
}

static inline void easel_line(struct easel easel, struct point from, struct point to,
                              struct stroke stroke)
{
    easel.kind->line(easel.surface, (struct point[]){from, to}, 2, stroke);
}

static inline void easel_polygon(struct easel easel, const struct point *corners, size_t count,
                                 struct stroke stroke)
{
    easel.kind->line(easel.surface, corners, count, stroke);
}

static inline void easel_box(struct easel easel, struct box box, struct stroke stroke)
{
    easel.kind->box(easel.surface, box, stroke);
}

/* `start` is at the left of the text, and half way up its capitals. */
static inline void easel_text(struct easel easel, const char *text, struct lettering lettering,
                              struct point start)
{
    easel.kind->text(easel.surface, text, lettering, &start);
}

static inline struct point easel_text_size(struct easel easel, const char *text, double size)
{
    return easel.kind->text(easel.surface, text, (struct lettering){.size = size}, NULL);
}

static inline void easel_text_centred(struct easel easel, const char *text,
                                      struct lettering lettering, struct point centre)
{
    centre.x -= easel_text_size(easel, text, lettering.size).x / 2;
    easel_text(easel, text, lettering, centre);
}

static inline void easel_image(struct easel easel, const struct raster *raster)
{
    easel.kind->image(easel.surface, raster);
}

/* Until the next call, nothing is drawn outside the box. NULL lifts that. */
static inline void easel_clip(struct easel easel, const struct box *box)
{
    easel.kind->clip(easel.surface, box);
}

#endif
