#include "solver/common/demand.h"

#include <stdio.h>

#include "base/format.h"
#include "base/integer.h"

/* Row k settles by about level 2k, and a little more. */
enum { SETTLING_DELAY = 64 };

int64_t demand_levels(struct demand demand)
{
    if (demand.k > (INT64_MAX - SETTLING_DELAY) / 2)
        return demand.level;
    return min_i64(demand.level, 2 * demand.k + SETTLING_DELAY);
}

struct work_name demand_name(struct demand demand)
{
    const bool by_level = demand_levels(demand) == demand.level && demand.level != EVERY_LEVEL;
    struct work_name name;
    snprintf(name.text, sizeof name.text, by_level ? "level %s" : "k = %s",
             format_count(by_level ? demand.level : demand.k).text);
    return name;
}

struct headway demand_headway(struct demand demand, int64_t reached)
{
    /* The work up to a level grows as its square. */
    struct headway headway = headway_steady("level", reached, demand_levels(demand));
    headway.share *= headway.share;
    return headway;
}
