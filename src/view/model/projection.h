/* Between the dots of a slice and the pixels of a picture. */
#ifndef CHOMP3_VIEW_MODEL_PROJECTION_H
#define CHOMP3_VIEW_MODEL_PROJECTION_H

#include "game/slice.h"
#include "gfx/shape.h"

struct projection {
    struct slice slice;
    /* Places are reckoned from a dot near the window, so they stay exact at 10^18. */
    struct dot anchor;
    struct point origin; /* of the anchor */
    double across, up;   /* pixels from one dot to the next in its row, and to the next row */
    struct box window;   /* the part of the picture that shows the sheet */
};

/* A place on the lattice, in dots from the anchor. */
struct offset {
    double x, y;
};

struct point projection_place(const struct projection *projection, struct offset offset);
struct offset projection_offset_at(const struct projection *projection, struct point point);

struct offset projection_offset_of(const struct projection *projection, struct dot dot);
struct point projection_locate(const struct projection *projection, struct dot dot);

/* The dot of the slice that is nearest to a point. */
struct dot projection_nearest(const struct projection *projection, struct point point);

/* The distance between nearest neighbours. */
double projection_pitch(const struct projection *projection);

/* The least range that holds each dot whose share of the plane reaches into the window. Its `low`
 * exceeds its `high` if there is none. */
struct dot_range projection_range(const struct projection *projection);

/* The same for the dots of one row. */
struct dot_range projection_row(const struct projection *projection, int64_t y);

/* Where the sheet begins and ends at the height `y`, half a dot beyond its outermost dots. */
struct stretch {
    double left, right;
};
struct stretch projection_stretch(const struct projection *projection, double y);

#endif
