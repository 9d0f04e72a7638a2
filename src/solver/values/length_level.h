/* Finds the P-positions of one level, and their lengths. */
#ifndef CHOMP3_SOLVER_VALUES_LENGTH_LEVEL_H
#define CHOMP3_SOLVER_VALUES_LENGTH_LEVEL_H

#include <stdbool.h>

#include "solver/values/length_store.h"

/* The levels below must be solved, and stage n be empty. False, leaving the level half done, if a
 * length does not fit 16 bits. */
bool length_solve_level(struct length_store *store, int n);

#endif
