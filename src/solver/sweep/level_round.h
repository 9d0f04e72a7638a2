/* A sweep goes by rounds. A round is some strips of levels, which the threads take in turn. */
#ifndef CHOMP3_SOLVER_SWEEP_LEVEL_ROUND_H
#define CHOMP3_SOLVER_SWEEP_LEVEL_ROUND_H

#include "solver/common/pace.h"
#include "solver/sweep/tuning.h"
#include "solver/sweep/wavefront.h"

struct round {
    int64_t first_level, last_level;
    int strip_levels; /* the last strip may be shorter */
    int threads;
    /* Where the picks go, or NULL. Only a round of one level can be listed. */
    struct slots *slots;
    struct position *listed;
    int64_t watched_row; /* see struct strip */
};

/* What the threads work with. It starts as {0}, but for the store. */
struct crew {
    struct tile_store store;
    struct wavefront *wavefronts[PIPELINE_MAX_STAGES];
    struct array tallies; /* of the levels of the last round */
    struct pace pace;
};

/* Gives back what the threads have kept from one round to the next. */
void crew_clear(struct crew *crew);

/* The round that follows `level`, and goes no further than `goal`. `slots` may be NULL. */
struct round round_plan(const struct tuning *tuning, const struct crew *crew, int64_t level,
                        int64_t goal, struct slots *slots);

/* Solves the levels, and settles the rows that they allow. False if out of memory, or after a
 * setback. */
bool round_run(const struct round *round, const struct tuning *tuning, struct rows *rows,
               struct crew *crew);

#endif
