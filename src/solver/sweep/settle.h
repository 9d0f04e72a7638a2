/* Proves what becomes of a row, so that it can leave the sweep. */
#ifndef CHOMP3_SOLVER_SWEEP_SETTLE_H
#define CHOMP3_SOLVER_SWEEP_SETTLE_H

#include "solver/sweep/rows.h"

/* Settles one row after another, below row `end`, for as long as it can prove their fates. They
 * must all have been solved up to level n and no further. False if out of memory, or after a
 * setback. */
bool settle_rows(struct rows *rows, struct tile_pool *pool, int64_t n, int64_t end);

#endif
