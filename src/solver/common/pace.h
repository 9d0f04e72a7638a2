/* Whether more threads than one are helping. On busy cores they may not: each round then waits for
 * whichever thread the system has put aside. So the sweep watches how much processor time they get,
 * and goes on alone for a while if one thread with a core to itself would get more. */
#ifndef CHOMP3_SOLVER_COMMON_PACE_H
#define CHOMP3_SOLVER_COMMON_PACE_H

#include <stdbool.h>

/* {0} starts with threads. */
struct pace {
    bool alone;
    double seconds, cpu_seconds; /* of the spell under way, with threads or without */
    double seconds_alone;        /* how long a spell without is to last */
};

/* Counts a round that took `seconds`, and `cpu_seconds` on all its threads together. */
void pace_note(struct pace *pace, double seconds, double cpu_seconds);

#endif
