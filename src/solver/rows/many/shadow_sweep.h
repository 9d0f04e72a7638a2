/* Finds the P-positions of a box of three or more rows, in order of rank and in short steps. */
#ifndef CHOMP3_SOLVER_ROWS_MANY_SHADOW_SWEEP_H
#define CHOMP3_SOLVER_ROWS_MANY_SHADOW_SWEEP_H

#include <stddef.h>

#include "base/budget.h"
#include "solver/rows/many/bar_ranks.h"
#include "solver/rows/rows_tuning.h"

struct shadow_sweep;

/* The P bars of one step, all of one level, as ranks from `start`. Good until the next step. */
struct found_ranks {
    int64_t start;
    const uint32_t *offsets;
    size_t count;
};

double shadow_sweep_bytes(const struct bar *whole);

/* Free it after a failure too. */
enum status shadow_sweep_new(const struct bar *whole, struct budget *budget,
                             const struct rows_tuning *tuning, struct shadow_sweep **made,
                             struct cause *cause);
void shadow_sweep_free(struct shadow_sweep *sweep);

/* Well under a millisecond of work toward a level that is not done. Up to there, the box must
 * pass box_check_size(). A failure is final. */
enum status shadow_sweep_step(struct shadow_sweep *sweep, int64_t goal_level,
                              struct found_ranks *found, struct cause *cause);

/* The last level that is done, and the first rank that is not. */
int64_t shadow_sweep_level(const struct shadow_sweep *sweep);
int64_t shadow_sweep_rank(const struct shadow_sweep *sweep);

/* They never change, so any thread may use them. */
const struct bar_ranks *shadow_sweep_ranks(const struct shadow_sweep *sweep);

#endif
