#include "solver/common/demand.h"

#include <stdio.h>

#include "base/format.h"
#include "base/integer.h"

/* Row k settles by about level 2k, and a little more. */
enum { SETTLING_DELAY = 64 };

/* Before this much time and work, the start-up would distort an estimate. */
static const double LEAST_SECONDS = 0.2, LEAST_SHARE = 1e-4;

int64_t demand_levels(struct demand demand)
{
    if (demand.k > (INT64_MAX - SETTLING_DELAY) / 2)
        return demand.level;
    return min_i64(demand.level, 2 * demand.k + SETTLING_DELAY);
}

enum status demand_admit(struct demand demand, const struct budget *budget, double bytes,
                         struct cause *cause)
{
    const bool by_level = demand_levels(demand) == demand.level && demand.level != EVERY_LEVEL;
    char work[64];
    snprintf(work, sizeof work, by_level ? "level %s" : "k = %s",
             format_count(by_level ? demand.level : demand.k).text);
    return budget_admit(budget, bytes < 0x1p64 ? (uint64_t)bytes : UINT64_MAX, work, cause);
}

/* The work up to a level grows as its square. */
static double work_between(int64_t from, int64_t to)
{
    return ((double)to - (double)from) * ((double)to + (double)from);
}

struct progress demand_progress(struct demand demand, int64_t start, int64_t reached,
                                double seconds)
{
    const int64_t goal = demand_levels(demand);
    if (reached >= goal)
        return (struct progress){1, 0};
    if (reached <= start)
        return (struct progress){0, -1};
    const double share = work_between(start, reached) / work_between(start, goal);
    const bool too_early = seconds < LEAST_SECONDS || share < LEAST_SHARE;
    return (struct progress){share, too_early ? -1 : seconds * (1 - share) / share};
}
