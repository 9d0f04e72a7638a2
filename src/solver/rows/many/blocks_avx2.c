/* blocks_solve() for x86-64 with AVX2. */
#include "solver/rows/rows_tuning.h"

#ifdef FOR_AVX2
#define SOLVE blocks_solve_avx2
#define TARGET FOR_AVX2
#include "solver/rows/many/blocks_body.h"
#endif
