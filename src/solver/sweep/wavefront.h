/* Takes a strip up through the rows, patch by patch. A patch needs only the one below it and the
 * one of earlier levels beside it, so those on a diagonal can share the lanes of the kernel. */
#ifndef CHOMP3_SOLVER_SWEEP_WAVEFRONT_H
#define CHOMP3_SOLVER_SWEEP_WAVEFRONT_H

#include "solver/common/pipeline.h"
#include "solver/sweep/kernel/kernel.h"
#include "solver/sweep/level_strip.h"

/* What one thread works with. */
struct wavefront {
    struct strip strip;
    const struct kernel *kernel; /* or NULL */
    int window_margin;
    int64_t kernel_picks, fallbacks; /* see struct effort */
};

/* Solves the levels of a strip that has been started. False if out of memory. */
bool wavefront_solve(struct wavefront *wavefront, struct stage *stage);

#endif
