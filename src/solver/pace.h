/* Whether more threads than one are helping. On busy cores they may not: each round then waits for
 * whichever thread the system has put aside. So the sweep watches how much processor time it gets
 * for each second that passes, and goes alone when that gets it more. */
#ifndef CHOMP3_SOLVER_PACE_H
#define CHOMP3_SOLVER_PACE_H

#include <stdbool.h>

/* {0} starts with threads. */
struct pace {
    bool alone;
    int spells_alone;
    double threaded_rate;        /* what the last spell with threads was worth, in cores */
    double seconds, cpu_seconds; /* of the spell under way */
};

/* Counts a round that took `seconds`, and `cpu_seconds` on all its threads together. */
void pace_note(struct pace *pace, double seconds, double cpu_seconds);

#endif
