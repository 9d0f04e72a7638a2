/* Choices that change how the solver works, and never what it finds. The tests and the benchmark
 * vary them; everything else leaves them to sweep_new() and table_new(). */
#ifndef CHOMP3_SOLVER_SWEEP_TUNING_H
#define CHOMP3_SOLVER_SWEEP_TUNING_H

#include <stdbool.h>
#include <stdint.h>

struct kernel;

struct tuning {
    const struct kernel *kernel; /* NULL for the scalar rule alone */
    int threads;                 /* at most PIPELINE_MAX_STAGES */
    bool insists_on_threads;     /* even where they do not help */
    int window_margin;           /* see plan_aim() */
    int64_t trace_depth;         /* see struct rows */
    int slot_reach;              /* see struct slots */
};

/* `threads` is the most to use, or 0 for as many as help. */
struct tuning tuning_default(int threads);

#endif
