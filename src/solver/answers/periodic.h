/* Finding the rows whose period is above 1. */
#ifndef CHOMP3_SOLVER_ANSWERS_PERIODIC_H
#define CHOMP3_SOLVER_ANSWERS_PERIODIC_H

#include "solver/answers/table.h"

/* The nearest such row above `k` (`step` +1) or below it (-1), among the rows settled so far.
 * Upward, false means that the table must grow. Downward, the table must meet {EVERY_LEVEL, k} for
 * the answer to be the nearest of all. `k` may be -1, or any row. */
bool periodic_row_next(const struct table *table, int64_t k, int step, struct settled_row *row);

/* The first P-position of an endless row's pattern: (72,50,120) for k = 120. */
static inline struct position periodic_row_start(const struct settled_row *row)
{
    return (struct position){row->pattern[0], row->from_j, row->k};
}

#endif
