#include "view/model/projection.h"

#include <math.h>

#include "base/integer.h"
#include "base/number.h"

/* A dot that only touches the window is outside it, whichever way the arithmetic rounds. */
#define ALMOST_HALF 0.499

/* How far each row lies to the right of the one below, in dots. */
static double shear_of(const struct projection *projection)
{
    return projection->slice.kind == SLICE_LEVEL ? 0.5 : 0;
}

struct point projection_place(const struct projection *projection, struct offset offset)
{
    const double x = offset.x + offset.y * shear_of(projection);
    return (struct point){projection->origin.x + x * projection->across,
                          projection->origin.y - offset.y * projection->up};
}

struct offset projection_offset_at(const struct projection *projection, struct point point)
{
    const double x = (point.x - projection->origin.x) / projection->across;
    const double y = (projection->origin.y - point.y) / projection->up;
    return (struct offset){x - y * shear_of(projection), y};
}

struct offset projection_offset_of(const struct projection *projection, struct dot dot)
{
    return (struct offset){(double)(dot.x - projection->anchor.x),
                           (double)(dot.y - projection->anchor.y)};
}

struct point projection_locate(const struct projection *projection, struct dot dot)
{
    return projection_place(projection, projection_offset_of(projection, dot));
}

double projection_pitch(const struct projection *projection)
{
    return fmin(projection->across,
                hypot(projection->across * shear_of(projection), projection->up));
}

/* Kept small enough to add to a coordinate. */
static int64_t whole(double dots)
{
    return (int64_t)fmax(-2.0 * NUMBER_MAX, fmin(dots, 2.0 * NUMBER_MAX));
}

struct dot projection_nearest(const struct projection *projection, struct point point)
{
    const struct offset offset = projection_offset_at(projection, point);
    const struct dot anchor = projection->anchor;
    return slice_clamp(projection->slice, (struct dot){anchor.x + whole(round(offset.x)),
                                                       anchor.y + whole(round(offset.y))});
}

static struct dot_range range_between(const struct projection *projection, struct point bottom_left,
                                      struct point top_right, double shear_slack)
{
    const struct offset low = projection_offset_at(projection, bottom_left);
    const struct offset high = projection_offset_at(projection, top_right);
    const struct dot anchor = projection->anchor;
    struct dot_range range = {
        {max_i64(0, anchor.x + whole(ceil(low.x - shear_slack - ALMOST_HALF))),
         max_i64(0, anchor.y + whole(ceil(low.y - ALMOST_HALF)))},
        {anchor.x + whole(floor(high.x + shear_slack + ALMOST_HALF)),
         anchor.y + whole(floor(high.y + ALMOST_HALF))},
    };
    const struct dot far_right = {range.high.x, range.low.y}, far_up = {0, range.high.y};
    range.high.x = min_i64(range.high.x, slice_clamp(projection->slice, far_right).x);
    range.high.y = min_i64(range.high.y, slice_clamp(projection->slice, far_up).y);
    return range;
}

struct dot_range projection_range(const struct projection *projection)
{
    const struct box window = projection->window;
    const double rows = box_height(window) / projection->up + 0.5;
    return range_between(projection, (struct point){window.left, window.bottom},
                         (struct point){window.right, window.top}, rows * shear_of(projection));
}

struct dot_range projection_row(const struct projection *projection, int64_t y)
{
    const double height = projection_locate(projection, (struct dot){projection->anchor.x, y}).y;
    return range_between(projection, (struct point){projection->window.left, height},
                         (struct point){projection->window.right, height}, 0);
}

struct stretch projection_stretch(const struct projection *projection, double y)
{
    const struct slice slice = projection->slice;
    const struct dot anchor = projection->anchor;
    const double up = projection_offset_at(projection, (struct point){0, y}).y;
    const double first = -(double)anchor.x - 0.5;
    const double last = slice.kind == SLICE_LEVEL
                            ? (double)(slice.index - anchor.x - anchor.y) - up + 0.5
                            : INFINITY;
    return (struct stretch){projection_place(projection, (struct offset){first, up}).x,
                            projection_place(projection, (struct offset){last, up}).x};
}
