/* How much of the game a question needs solved, and what that costs. */
#ifndef CHOMP3_SOLVER_COMMON_DEMAND_H
#define CHOMP3_SOLVER_COMMON_DEMAND_H

#include "base/progress.h"
#include "game/slice.h"

#define EVERY_LEVEL INT64_MAX

/* The positions with at most this level and at most this k. A sweep meets the demand by passing
 * the level or by settling every row up to k, whichever comes first. */
struct demand {
    int64_t level, k;
};

static inline struct demand demand_of_position(struct position at)
{
    return (struct demand){position_level(at), at.k};
}

static inline struct demand demand_of_slice(struct slice slice)
{
    return (struct demand){slice.kind == SLICE_LEVEL ? slice.index : EVERY_LEVEL, slice.index};
}

/* About how many levels a sweep takes to meet it. For estimates only. */
int64_t demand_levels(struct demand demand);

/* "level 500,000" or "k = 120", for a refusal. */
struct work_name {
    char text[64];
};
struct work_name demand_name(struct demand demand);

/* For a sweep that has solved the levels up to `reached`. */
struct headway demand_headway(struct demand demand, int64_t reached);

#endif
