#include "solver/pace.h"

/* A spell is long enough to span many of the system's time slices. */
static const double SPELL_SECONDS = 0.1;

/* Threads take about this much more processor time for the same work, as rows change caches. */
static const double THREAD_OVERHEAD = 1.15;

/* The cores may have come free by then. */
enum { MOST_SPELLS_ALONE = 10 };

void pace_note(struct pace *pace, double seconds, double cpu_seconds)
{
    pace->seconds += seconds;
    pace->cpu_seconds += cpu_seconds;
    if (pace->seconds < SPELL_SECONDS)
        return;
    const double rate = pace->cpu_seconds / pace->seconds;
    pace->seconds = pace->cpu_seconds = 0;
    if (pace->alone) {
        pace->alone = rate >= pace->threaded_rate && ++pace->spells_alone < MOST_SPELLS_ALONE;
    } else {
        pace->threaded_rate = rate / THREAD_OVERHEAD;
        pace->spells_alone = 0;
        /* One thread can never get more than one core. */
        pace->alone = pace->threaded_rate < 1;
    }
}
