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

#endif
