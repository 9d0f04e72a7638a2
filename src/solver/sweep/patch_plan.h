/* Planning a patch for the kernel: where its windows go, and whether the kernel may have it. */
#ifndef CHOMP3_SOLVER_SWEEP_PATCH_PLAN_H
#define CHOMP3_SOLVER_SWEEP_PATCH_PLAN_H

#include "solver/sweep/kernel/kernel.h"
#include "solver/sweep/scalar_rule.h"

/* What the patches of some levels have in common, whatever the rows. */
struct aim {
    enum pick_line line;
    bool is_possible;
    double origin_at_row_0;
    uint8_t codes[BAND_SIZE]; /* for their slots */
};

/* For the levels of one patch. Windows begin `margin` columns below the line. */
struct aim plan_aim(const struct strip *strip, enum pick_line line, int first_place, int margin);

/* Asks the cache for the words that the strip will want of a band of rows, and looks at so many
 * more bands to make ready for their turn. */
enum { PREFETCH_BANDS = 2 };
void plan_prefetch(const struct strip *strip, enum pick_line line, int64_t first_row);

/* What must be remembered of a patch while the kernel has it. */
struct plan {
    struct patch patch;
    int32_t origin;
    int32_t *riser_lowest;
};

/* Fills in the rest of the plan, and the job. False if the patch needs the scalar rule. */
bool plan_patch(struct strip *strip, const struct aim *aim, struct plan *plan,
                struct kernel_job *job);

/* Takes note that the kernel has solved the patch. */
void plan_complete(enum pick_line line, const struct plan *plan);

#endif
