/* How much of the game a question needs solved, and what that costs. */
#ifndef CHOMP3_SOLVER_COMMON_DEMAND_H
#define CHOMP3_SOLVER_COMMON_DEMAND_H

#include "base/budget.h"
#include "game/slice.h"

#define EVERY_LEVEL INT64_MAX

/* The positions with at most this level and at most this k. A sweep meets the demand by passing
 * the level or by settling every row up to k, whichever comes first. */
struct demand {
    int64_t level, k;
};

static inline bool demand_equal(struct demand a, struct demand b)
{
    return a.level == b.level && a.k == b.k;
}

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

/* Refuses, by its name, a demand that needs more `bytes` than the budget allows. */
enum status demand_admit(struct demand demand, const struct budget *budget, double bytes,
                         struct cause *cause);

struct progress {
    double share_done;   /* of the work, from 0 to 1 */
    double seconds_left; /* negative while it is too early to say */
};

/* For a sweep that has gone from level `start` to `reached` in `seconds`. */
struct progress demand_progress(struct demand demand, int64_t start, int64_t reached,
                                double seconds);

#endif
