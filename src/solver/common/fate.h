/* What becomes of a row, the positions of one k, in the end. */
#ifndef CHOMP3_SOLVER_COMMON_FATE_H
#define CHOMP3_SOLVER_COMMON_FATE_H

#include "base/integer.h"
#include "game/position.h"

/* A finished row has period 0 and no P-position from `from_j` on. In an endless row, (i, j, k) is
 * P for j >= from_j where i = pattern[(j - from_j) % period]. Both are proved, and the least.
 *
 * Each j below `from_j` has one P-position too, of which this says nothing. An endless row may
 * settle before the sweep has reached the level of a few of those; they then have the i that the
 * pattern, continued downwards, gives. */
struct settled_row {
    int64_t k;
    int64_t from_j;
    int32_t period;
    const int32_t *pattern;
};

/* The i that an endless row's pattern has at j, also before the pattern begins. */
static inline int32_t row_pattern_i(const struct settled_row *row, int64_t j)
{
    return row->pattern[row->period == 1 ? 0 : floor_mod(j - row->from_j, row->period)];
}

/* The first P-position of an endless row's pattern: (72,50,120) for k = 120. */
static inline struct position row_pattern_start(const struct settled_row *row)
{
    return (struct position){row->pattern[0], row->from_j, row->k};
}

#endif
