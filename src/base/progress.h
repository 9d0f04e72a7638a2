/* How far long work has come, and how long the rest will take. */
#ifndef CHOMP3_BASE_PROGRESS_H
#define CHOMP3_BASE_PROGRESS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* Such as "level 40,000 of 100,000", which is 0.16 of the work. */
struct headway {
    const char *unit;
    int64_t reached, goal;
    double share;
};

/* For work that goes at an even pace. */
struct headway headway_steady(const char *unit, int64_t reached, int64_t goal);

struct progress {
    double share_done;   /* from 0 to 1 */
    double seconds_left; /* negative while it is too early to say */
};

#define PROGRESS_NONE ((struct progress){0, -1})

/* Of the work that was left at the share `start`, which has become `share` in `seconds`. */
struct progress progress_since(double start, double share, double seconds);

/* What one thread's long work shares with another that watches it. {0} is a start. */
struct errand {
    _Atomic double share_done;
    atomic_bool is_cancelled;
};

/* False if the work is to stop. `errand` may be NULL. */
static inline bool errand_report(struct errand *errand, double share_done)
{
    if (errand)
        errand->share_done = share_done;
    return !errand || !errand->is_cancelled;
}

#endif
