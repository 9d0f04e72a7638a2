/* Proves what becomes of a row, so that it can leave the sweep. */
#ifndef CHOMP3_SOLVER_SWEEP_SETTLE_H
#define CHOMP3_SOLVER_SWEEP_SETTLE_H

#include "solver/sweep/rows.h"

/* After level n, no row from the one before this is near settling. It begins a band. */
static inline int64_t settling_end(int64_t n)
{
    return (n / 2 / BAND_SIZE + 2) * BAND_SIZE;
}

/* Settles one row after another, below row `end`, for as long as it can prove their fates. They
 * must all have been solved up to level n and no further. False if out of memory, or after a
 * setback. */
bool settle_rows(struct rows *rows, struct tile_pool *pool, int64_t n, int64_t end);

#endif
