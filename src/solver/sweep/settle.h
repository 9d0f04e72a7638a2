/* Proves what becomes of a row, so that it can leave the sweep. */
#ifndef CHOMP3_SOLVER_SWEEP_SETTLE_H
#define CHOMP3_SOLVER_SWEEP_SETTLE_H

#include "solver/sweep/rows.h"

enum proof {
    PROOF_FOUND,
    PROOF_NOT_YET,         /* also when out of memory */
    PROOF_TRACE_TOO_SHORT, /* the row's pattern may begin before its trace does */
};

/* Tries the lowest unsettled row. The pattern that it finds is kept in `scratch`. */
enum proof settle_prove(struct rows *rows, struct array *scratch, struct settled_row *row);

#endif
