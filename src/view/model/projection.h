/* Between the dots of a slice and places in a picture, whether of cells, pixels or paper. */
#ifndef CHOMP3_VIEW_MODEL_PROJECTION_H
#define CHOMP3_VIEW_MODEL_PROJECTION_H

#include "game/slice.h"
#include "gfx/plane.h"

struct projection {
    struct slice slice;
    /* Places are reckoned from a dot near the window, so they stay exact at 10^18. */
    struct dot anchor;
    struct point origin; /* of the anchor */
    double across, up;   /* from one dot to the next in its row, and to the next row */
    struct box window;   /* the part of the picture that shows the sheet */
};

/* A place on the lattice, in dots from the anchor. */
struct offset {
    double x, y;
};

/* A whole number of dots, cut down if need be so that it can be added to a coordinate. */
static inline int64_t whole_dots(double dots)
{
    const double most = 2.0 * NUMBER_MAX;
    return (int64_t)(dots > most ? most : dots > -most ? dots : -most);
}

static inline struct point projection_place(const struct projection *projection,
                                            struct offset offset)
{
    const double x = offset.x + offset.y * slice_shear(projection->slice);
    return (struct point){projection->origin.x + x * projection->across,
                          projection->origin.y - offset.y * projection->up};
}

static inline struct offset projection_offset_at(const struct projection *projection,
                                                 struct point point)
{
    const double x = (point.x - projection->origin.x) / projection->across;
    const double y = (projection->origin.y - point.y) / projection->up;
    return (struct offset){x - y * slice_shear(projection->slice), y};
}

static inline struct point projection_locate(const struct projection *projection, struct dot dot)
{
    return projection_place(projection, (struct offset){(double)(dot.x - projection->anchor.x),
                                                        (double)(dot.y - projection->anchor.y)});
}

/* The nearest row to a height. The lattice goes on beyond the sheet, and so may the result. */
static inline int64_t projection_y_at(const struct projection *projection, double height)
{
    const double up = (projection->origin.y - height) / projection->up;
    return projection->anchor.y + whole_dots(floor(up + 0.5));
}

/* Likewise, the nearest dot of row `y` to a place across. */
static inline int64_t projection_x_at(const struct projection *projection, double across, int64_t y)
{
    const double right = (across - projection->origin.x) / projection->across -
                         (double)(y - projection->anchor.y) * slice_shear(projection->slice);
    return projection->anchor.x + whole_dots(floor(right + 0.5));
}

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
