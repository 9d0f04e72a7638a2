#include "solver/common/pace.h"

#include <math.h>

/* A trial of threads spans many of the system's time slices. Each that fails doubles the wait for
 * the next, so a passing load costs little, and so do the trials under a lasting one. */
static const double TRIAL_SECONDS = 0.05, LONGEST_WAIT = 4;

/* Threads take about this much more processor time for the same work, as rows change caches. */
static const double THREAD_OVERHEAD = 1.15;

void pace_note(struct pace *pace, double seconds, double cpu_seconds)
{
    pace->seconds += seconds;
    pace->cpu_seconds += cpu_seconds;
    if (pace->seconds < (pace->alone ? pace->seconds_alone : TRIAL_SECONDS))
        return;
    if (pace->alone) {
        pace->alone = false;
    } else {
        pace->alone = pace->cpu_seconds < THREAD_OVERHEAD * pace->seconds;
        pace->seconds_alone =
            pace->alone ? fmin(2 * fmax(pace->seconds_alone, TRIAL_SECONDS), LONGEST_WAIT) : 0;
    }
    pace->seconds = pace->cpu_seconds = 0;
}
