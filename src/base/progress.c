#include "base/progress.h"

#include <stdbool.h>

/* Before this much time and work, the start-up would distort an estimate. */
static const double LEAST_SECONDS = 0.2, LEAST_SHARE = 1e-4;

struct headway headway_steady(const char *unit, int64_t reached, int64_t goal)
{
    return (struct headway){unit, reached, goal,
                            reached < goal ? (double)reached / (double)goal : 1};
}

struct progress progress_since(double start, double share, double seconds)
{
    if (share >= 1)
        return (struct progress){1, 0};
    if (share <= start)
        return PROGRESS_NONE;
    const double done = (share - start) / (1 - start);
    const bool too_early = seconds < LEAST_SECONDS || done < LEAST_SHARE;
    return (struct progress){done, too_early ? -1 : seconds * (1 - done) / done};
}
