/* Choices that change how the solver works, and never what it finds. The tests and the benchmark
 * vary them; everything else leaves them to sweep_new() and table_new(). */
#ifndef CHOMP3_SOLVER_SWEEP_TUNING_H
#define CHOMP3_SOLVER_SWEEP_TUNING_H

#include "solver/answers/table.h"
#include "solver/sweep/kernel/kernel.h"
#include "solver/sweep/sweep.h"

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

enum status sweep_new_tuned(const struct tuning *tuning, struct budget *budget,
                            const struct sweep_recorder *recorder, struct sweep **sweep,
                            struct cause *cause);
enum status table_new_tuned(const struct tuning *tuning, struct budget *budget,
                            struct table **table, struct cause *cause);

/* How the work has been done so far. */
struct effort {
    int64_t picks;        /* in rows that were not settled */
    int64_t kernel_picks; /* of those, made by the kernel */
    int64_t fallbacks;    /* patches that the kernel tried and gave up */
    int64_t restarts;     /* for want of a deeper trace */
};

struct effort sweep_effort(const struct sweep *sweep);

#endif
