/* blocks_solve() for any processor. */
#define SOLVE blocks_solve
#define TARGET
#include "solver/rows/many/blocks_body.h"
