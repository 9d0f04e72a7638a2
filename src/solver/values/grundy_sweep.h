/* Finds the Grundy values of a box, the lowest first, and tells them to a recorder. It keeps none.
 * Several bands follow each other through the box, each on whichever thread is free. */
#ifndef CHOMP3_SOLVER_VALUES_GRUNDY_SWEEP_H
#define CHOMP3_SOLVER_VALUES_GRUNDY_SWEEP_H

#include "base/budget.h"
#include "base/progress.h"
#include "solver/values/grundy_job.h"

/* `threads` is the most to use, or 0 for as many as help. */
struct grundy_tuning grundy_tuning_default(int threads);

struct grundy_sweep;

/* What it takes from the budget, all at the start. */
double grundy_sweep_bytes(const struct grundy_job *job, const struct grundy_tuning *tuning);

enum status grundy_sweep_new(const struct grundy_job *job, const struct grundy_tuning *tuning,
                             struct budget *budget, struct grundy_sweep **sweep,
                             struct cause *cause);
void grundy_sweep_free(struct grundy_sweep *sweep);

/* Works for one round. Bands that go abreast stay within the first slab that is not finished. */
void grundy_sweep_advance(struct grundy_sweep *sweep);

/* Every wanted value up to this level has been told. */
int grundy_sweep_level(const struct grundy_sweep *sweep);

/* It counts the positions that have a value, or the values if only the lowest are wanted. */
struct headway grundy_sweep_headway(const struct grundy_sweep *sweep);

#endif
