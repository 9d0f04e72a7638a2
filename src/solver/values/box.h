/* The positions that lie under one position. No move leaves them. */
#ifndef CHOMP3_SOLVER_VALUES_BOX_H
#define CHOMP3_SOLVER_VALUES_BOX_H

#include <stdbool.h>

#include "base/integer.h"
#include "game/position.h"

/* The greatest level, column and row: the row lengths p >= q >= r of its corner. */
struct bar_box {
    int p, q, r;
};

static inline struct bar_box box_under(struct position corner)
{
    return (struct bar_box){(int)position_level(corner), (int)(corner.j + corner.k), (int)corner.k};
}

static inline int box_squares(struct bar_box box)
{
    return box.p + box.q + box.r;
}

/* The part of it up to a level. */
static inline struct bar_box box_to_level(struct bar_box box, int level)
{
    return (struct bar_box){min_int(box.p, level), min_int(box.q, level), min_int(box.r, level)};
}

static inline bool box_holds(struct bar_box whole, struct bar_box part)
{
    return part.p <= whole.p && part.q <= whole.q && part.r <= whole.r;
}

/* How many (q, r) it has with r below `row`, which is at most box.r + 1. */
static inline int64_t box_pillars_below(struct bar_box box, int64_t row)
{
    return row * (box.q + 1) - row * (row - 1) / 2;
}

/* How many positions it has, not counting the empty bar. */
static inline int64_t box_volume(struct bar_box box)
{
    /* Row s has a triangle of side p + 1 - s, less one of side p - q. */
    const int64_t side = box.p + 1, rest = box.p - box.r, cut = box.p - box.q;
    const int64_t triangles = (side * (side + 1) * (side + 2) - rest * (rest + 1) * (rest + 2)) / 6;
    return triangles - (box.r + 1) * cut * (cut + 1) / 2 - 1;
}

#endif
