#include "view/model/projection.h"

/* A dot that only touches the window is outside it, whichever way the arithmetic rounds. */
#define ALMOST_HALF 0.499

static struct dot_range range_between(const struct projection *projection, struct point bottom_left,
                                      struct point top_right, double shear_slack)
{
    const struct offset low = projection_offset_at(projection, bottom_left);
    const struct offset high = projection_offset_at(projection, top_right);
    const struct dot anchor = projection->anchor;
    struct dot_range range = {
        {max_i64(0, anchor.x + whole_dots(ceil(low.x - shear_slack - ALMOST_HALF))),
         max_i64(0, anchor.y + whole_dots(ceil(low.y - ALMOST_HALF)))},
        {anchor.x + whole_dots(floor(high.x + shear_slack + ALMOST_HALF)),
         anchor.y + whole_dots(floor(high.y + ALMOST_HALF))},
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
                         (struct point){window.right, window.top},
                         rows * slice_shear(projection->slice));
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
    const double last = slice_is_triangle(slice)
                            ? (double)(slice.index - anchor.x - anchor.y) - up + 0.5
                            : INFINITY;
    return (struct stretch){projection_place(projection, (struct offset){first, up}).x,
                            projection_place(projection, (struct offset){last, up}).x};
}
