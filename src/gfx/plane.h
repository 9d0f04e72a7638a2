/* Points and boxes, from the top left: the middle of the first pixel or cell is {0.5, 0.5}. */
#ifndef CHOMP3_GFX_PLANE_H
#define CHOMP3_GFX_PLANE_H

#include <math.h>
#include <stdbool.h>

struct point {
    double x, y;
};

struct box {
    double left, top, right, bottom;
};

static inline struct point point_along(struct point from, struct point direction, double times)
{
    return (struct point){from.x + direction.x * times, from.y + direction.y * times};
}

static inline double point_distance(struct point from, struct point to)
{
    return hypot(to.x - from.x, to.y - from.y);
}

/* To the nearest point of the line between two others. */
static inline double point_line_distance(struct point point, struct point from, struct point to)
{
    const struct point way = {to.x - from.x, to.y - from.y};
    const double along = (point.x - from.x) * way.x + (point.y - from.y) * way.y;
    const double square = way.x * way.x + way.y * way.y;
    const struct point nearest = point_along(from, way,
                                             along <= 0        ? 0
                                             : along >= square ? 1
                                                               : along / square);
    const double x = point.x - nearest.x, y = point.y - nearest.y;
    return sqrt(x * x + y * y);
}

static inline double box_width(struct box box)
{
    return box.right - box.left;
}

static inline double box_height(struct box box)
{
    return box.bottom - box.top;
}

static inline double box_area(struct box box)
{
    return box_width(box) * box_height(box);
}

static inline struct point box_centre(struct box box)
{
    return (struct point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static inline struct box box_around(struct point centre, double width, double height)
{
    return (struct box){centre.x - width / 2, centre.y - height / 2, centre.x + width / 2,
                        centre.y + height / 2};
}

/* A negative margin shrinks it. */
static inline struct box box_grown(struct box box, double margin)
{
    return (struct box){box.left - margin, box.top - margin, box.right + margin,
                        box.bottom + margin};
}

static inline bool box_contains(struct box box, struct point point)
{
    return point.x >= box.left && point.x <= box.right && point.y >= box.top &&
           point.y <= box.bottom;
}

static inline bool boxes_meet(struct box a, struct box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/* Narrows the shares of the way from `from` to `to` to those that lie from `low` to `high`. */
static inline void clip_shares(double from, double to, double low, double high, double shares[2])
{
    if (from == to) {
        shares[1] = from >= low && from <= high ? shares[1] : -1;
        return;
    }
    const double at_low = (low - from) / (to - from), at_high = (high - from) / (to - from);
    shares[0] = fmax(shares[0], fmin(at_low, at_high));
    shares[1] = fmin(shares[1], fmax(at_low, at_high));
}

/* Shortens a line to its part within the box. False if there is none. */
static inline bool box_clip_line(struct box box, struct point *from, struct point *to)
{
    double shares[2] = {0, 1};
    clip_shares(from->x, to->x, box.left, box.right, shares);
    clip_shares(from->y, to->y, box.top, box.bottom, shares);
    if (shares[0] > shares[1])
        return false;
    const struct point start = *from, way = {to->x - from->x, to->y - from->y};
    struct point *const ends[] = {from, to};
    for (int end = 0; end < 2; end++) {
        const struct point point = point_along(start, way, shares[end]);
        /* From far enough away, rounding would leave it outside. */
        *ends[end] = (struct point){fmax(box.left, fmin(point.x, box.right)),
                                    fmax(box.top, fmin(point.y, box.bottom))};
    }
    return true;
}

#endif
