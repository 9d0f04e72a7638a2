/* A sweep goes by rounds, in which each thread solves one strip of levels. No row settles during a
 * round, so the threads share only what the pipeline hands on. */
#ifndef CHOMP3_SOLVER_SWEEP_LEVEL_ROUND_H
#define CHOMP3_SOLVER_SWEEP_LEVEL_ROUND_H

#include "solver/common/pace.h"
#include "solver/sweep/tuning.h"
#include "solver/sweep/wavefront.h"

struct round {
    int64_t first_level, last_level;
    int strip_levels, strip_count; /* the last strip may be shorter */
    /* Where the picks go, or NULL. Only a round of one level can be listed. */
    struct slots *slots;
    struct position *listed;
};

/* What the threads work with. Each is made when first needed, so {0} is a start. */
struct crew {
    struct wavefront *wavefronts[PIPELINE_MAX_STAGES];
    double cpu_seconds[PIPELINE_MAX_STAGES]; /* that each took in the last round */
    struct pace pace;
};

/* The round that follows `level`, and goes no further than `goal`. */
struct round round_plan(const struct tuning *tuning, const struct crew *crew, int64_t level,
                        int64_t goal);

/* Solves the levels, and leaves their tallies in the crew's strips. False if out of memory. */
bool round_run(const struct round *round, const struct tuning *tuning, struct rows *rows,
               struct crew *crew);

#endif
