/* The slow steps of drawing a figure, for telling how far it has come and when to stop. */
#ifndef CHOMP3_VIEW_SHAPES_WORKLOAD_H
#define CHOMP3_VIEW_SHAPES_WORKLOAD_H

#include <math.h>

#include "base/progress.h"

/* In the order in which they come. */
enum work_step { WORK_FACTS, WORK_DOTS, WORK_FILE, WORK_STEPS };

struct workload {
    struct errand *errand;    /* may be NULL */
    double costs[WORK_STEPS]; /* in any one unit of time */
};

/* Here and below, a NULL workload is never cancelled. */
static inline bool workload_is_cancelled(const struct workload *workload)
{
    return workload && workload->errand && workload->errand->is_cancelled;
}

/* Tells that this share of a step is done. False if the work is to stop. */
static inline bool workload_report(const struct workload *workload, enum work_step step,
                                   double share)
{
    if (!workload || !workload->errand || workload_is_cancelled(workload))
        return !workload_is_cancelled(workload);
    double done = fmin(share, 1) * workload->costs[step], total = 0;
    for (enum work_step other = 0; other < WORK_STEPS; other++) {
        done += other < step ? workload->costs[other] : 0;
        total += workload->costs[other];
    }
    return errand_report(workload->errand, fmax(workload->errand->share_done, done / total));
}

#endif
