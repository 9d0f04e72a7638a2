/* Planning a patch for the kernel: where its windows go, and whether the kernel may have it. */
#ifndef CHOMP3_SOLVER_SWEEP_PATCH_PLAN_H
#define CHOMP3_SOLVER_SWEEP_PATCH_PLAN_H

#include "solver/sweep/kernel/kernel.h"
#include "solver/sweep/scalar_rule.h"

/* How the windows of some levels follow a line, whatever the rows. */
struct aim {
    enum pick_line line;
    bool is_possible;
    double base_at_row_0;
};

/* For the levels of one patch. Windows begin `margin` columns below the line. */
struct aim plan_aim(const struct strip *strip, enum pick_line line, int first_place, int margin);

/* Asks the cache for the words that the strip will want of a patch's worth of rows. */
void plan_prefetch(const struct strip *strip, enum pick_line line, int64_t first_row);

/* What must be remembered of a patch while the kernel has it. */
struct plan {
    struct patch patch;
    int32_t base;
    int32_t *riser_lowest;
    slot *slots[KERNEL_MAX_SIDE / SLOT_ROWS]; /* at the column where the lowest window begins */
};

/* Fills in the rest of the plan, and the job. False if the patch needs the scalar rule. */
bool plan_patch(struct strip *strip, const struct aim *aim, struct plan *plan,
                struct kernel_job *job);

/* Takes note of what the kernel has solved in this lane. */
void plan_complete(const struct strip *strip, enum pick_line line, const struct plan *plan,
                   const struct kernel_log *log, int lane);

#endif
