/* What becomes of a row, the positions of one k, in the end. */
#ifndef CHOMP3_SOLVER_ROW_H
#define CHOMP3_SOLVER_ROW_H

#include <stdint.h>

/* A finished row has period 0 and no P-position from `from_j` on. In an endless row, (i, j, k) is
 * P for j >= from_j where i = pattern[(j - from_j) % period]. Both are proved, and the least. */
struct settled_row {
    int64_t k;
    int64_t from_j;
    int32_t period;
    const int32_t *pattern;
};

#endif
