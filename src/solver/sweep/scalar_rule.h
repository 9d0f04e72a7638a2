/* The scalar rule, which assumes nothing about where picks lie. At level n, row r picks the least
 * column q from r to n, and not above its cap, that neither the row nor the level has used. */
#ifndef CHOMP3_SOLVER_SWEEP_SCALAR_RULE_H
#define CHOMP3_SOLVER_SWEEP_SCALAR_RULE_H

#include "solver/sweep/level_strip.h"

/* Some levels against some rows. The levels are places in one band of a strip's set, and the rows
 * lie in one band too. */
struct patch {
    int first_place, level_count;
    int64_t first_row;
};

/* Earlier levels must have passed these rows, and these levels the lower rows. Rows that are
 * settled, and levels that have ended, are left out. False if out of memory. */
bool scalar_rule_solve(struct strip *strip, const struct patch *patch);

#endif
