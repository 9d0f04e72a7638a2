/* The two ways to cut the game into flat sheets, and the dots of a sheet. */
#ifndef CHOMP3_GAME_SLICE_H
#define CHOMP3_GAME_SLICE_H

#include "base/integer.h"
#include "base/number.h"
#include "game/position.h"

enum slice_kind {
    SLICE_LEVEL, /* the triangle i + j + k = index */
    SLICE_K,     /* the endless square lattice k = index */
};

struct slice {
    enum slice_kind kind;
    int64_t index;
};

/* x grows to the right and y upward. They are i and k on a level sheet, j and i on a k sheet. */
struct dot {
    int64_t x, y;
};

/* The dots from `low` to `high`, both included. */
struct dot_range {
    struct dot low, high;
};

static inline bool dot_equal(struct dot a, struct dot b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool slice_equal(struct slice a, struct slice b)
{
    return a.kind == b.kind && a.index == b.index;
}

static inline struct slice slice_through(enum slice_kind kind, struct position at)
{
    return (struct slice){kind, kind == SLICE_LEVEL ? position_level(at) : at.k};
}

static inline struct dot slice_dot(struct slice slice, struct position at)
{
    return slice.kind == SLICE_LEVEL ? (struct dot){at.i, at.k} : (struct dot){at.j, at.i};
}

static inline struct position slice_position(struct slice slice, struct dot dot)
{
    if (slice.kind == SLICE_LEVEL)
        return (struct position){dot.x, slice.index - dot.x - dot.y, dot.y};
    return (struct position){dot.y, dot.x, slice.index};
}

/* A lane is a line of dots that share their k on a level sheet, or their j on a k sheet. This
 * turns a dot into its lane (x) and its place along that lane (y), and back again. */
static inline struct dot slice_by_lane(struct slice slice, struct dot dot)
{
    return slice.kind == SLICE_LEVEL ? (struct dot){dot.y, dot.x} : dot;
}

/* A triangle's lanes are its rows. Any other slice is an endless square of columns. */
static inline bool slice_is_triangle(struct slice slice)
{
    return slice.kind == SLICE_LEVEL;
}

/* How far each row of dots lies to the right of the one below, in dots. */
static inline double slice_shear(struct slice slice)
{
    return slice_is_triangle(slice) ? 0.5 : 0;
}

/* The greatest x and y of all: the level, or NUMBER_MAX. */
static inline int64_t slice_last(struct slice slice)
{
    return slice_is_triangle(slice) ? slice.index : NUMBER_MAX;
}

/* The dot at the left (`side` -1) or right (+1) end of a row. */
static inline struct dot slice_row_end(struct slice slice, int64_t y, int side)
{
    return (struct dot){side < 0 ? 0 : slice_last(slice) - (slice_is_triangle(slice) ? y : 0), y};
}

/* The nearest dot of the slice: y is clamped first, then x. */
static inline struct dot slice_clamp(struct slice slice, struct dot dot)
{
    const struct dot end = slice_row_end(slice, clamp_i64(dot.y, 0, slice_last(slice)), 1);
    return (struct dot){clamp_i64(dot.x, 0, end.x), end.y};
}

static inline bool slice_has(struct slice slice, struct dot dot)
{
    return dot_equal(slice_clamp(slice, dot), dot);
}

/* The greatest x and y that are fitted and exported: the level, or k + 20. */
int64_t slice_extent(struct slice slice);

/* "level" or "k" */
const char *slice_name(enum slice_kind kind);

struct slice_words {
    const char *axes[3]; /* x, y, and on a triangle what is left of the level */
    const char *title;   /* the index follows it */
    const char *members; /* on a triangle, the index follows it */
    const char *earlier; /* the position that a dot had `a` slices ago */
};

const struct slice_words *slice_words(struct slice slice);

#endif
