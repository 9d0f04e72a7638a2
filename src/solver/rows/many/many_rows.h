/* The solver for boxes of any number of rows from three on. */
#ifndef CHOMP3_SOLVER_ROWS_MANY_MANY_ROWS_H
#define CHOMP3_SOLVER_ROWS_MANY_MANY_ROWS_H

#include "solver/rows/box_solver.h"

extern const struct box_table_kind many_row_table;
extern const struct box_stream_kind many_row_stream;

#endif
