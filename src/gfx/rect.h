/* Rectangles of cells or of pixels, counted from 0 at the top left. */
#ifndef CHOMP3_GFX_RECT_H
#define CHOMP3_GFX_RECT_H

#include <stdbool.h>

#include "base/integer.h"

struct rect {
    int x, y, width, height;
};

static inline bool rect_contains(struct rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline bool rect_equal(struct rect a, struct rect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

/* Has no width or no height where the two do not meet. */
static inline struct rect rect_overlap(struct rect a, struct rect b)
{
    const int x = max_int(a.x, b.x);
    const int y = max_int(a.y, b.y);
    return (struct rect){x, y, max_int(0, min_int(a.x + a.width, b.x + b.width) - x),
                         max_int(0, min_int(a.y + a.height, b.y + b.height) - y)};
}

#endif
