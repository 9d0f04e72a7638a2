/* The solver for boxes of at most four rows. */
#ifndef CHOMP3_SOLVER_ROWS_FOUR_FOUR_ROWS_H
#define CHOMP3_SOLVER_ROWS_FOUR_FOUR_ROWS_H

#include "solver/rows/box_solver.h"
#include "solver/rows/four/live_rows.h"

static inline bool four_rows_take(const struct bar *whole)
{
    return whole->length[4] == 0 && whole->length[0] <= FOUR_MAX_LEVEL;
}

extern const struct box_table_kind four_row_table;
extern const struct box_stream_kind four_row_stream;

#endif
