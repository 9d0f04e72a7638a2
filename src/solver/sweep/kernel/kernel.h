/* The kernel solves several patches at once, one in each lane of a vector.
 *
 * On either line, one side of a patch are the risers: each uses its columns from the bottom up, and
 * leaves no hole far behind. The other side are the fallers, which work down into columns that they
 * have never touched. On the lower line rows rise and levels fall; on the upper line it is the
 * other way round. Each side is KERNEL_GROUPS groups.
 *
 * Where riser group a meets faller group b, the kernel looks only at a window of columns. It begins
 * at base + (b - a) * step, and the base is odd. */
#ifndef CHOMP3_SOLVER_SWEEP_KERNEL_KERNEL_H
#define CHOMP3_SOLVER_SWEEP_KERNEL_KERNEL_H

#include <stdbool.h>
#include <stdint.h>

#include "solver/common/lines.h"

enum {
    KERNEL_MAX_LANES = 8,
    KERNEL_GROUPS = 4,
    KERNEL_LEAST_SIDE = 16,
    KERNEL_MAX_SIDE = 32,
    WINDOW_COLUMNS = 63,
    SIDE_WORDS = 4,
};

/* A step is the line's slope, sqrt 2 or 2 + sqrt 2, times the size of a group, rounded up. */
struct patch_shape {
    int group, side, step;
};

static inline struct patch_shape patch_shape(enum pick_line line)
{
    return line == LINE_LOWER
               ? (struct patch_shape){KERNEL_MAX_SIDE / KERNEL_GROUPS, KERNEL_MAX_SIDE, 12}
               : (struct patch_shape){KERNEL_LEAST_SIDE / KERNEL_GROUPS, KERNEL_LEAST_SIDE, 14};
}

/* The words of one side's members in their band, from the word of some column on. For the risers
 * that column is where their lowest window begins; for the fallers it is base - 64. */
struct side {
    uint64_t *words[SIDE_WORDS];
    unsigned first_bit;
};

/* The caller vouches that the windows hold no cap, no j = 0 and no i = 0, and that no riser has a
 * hole below its first window. The kernel checks the rest. */
struct kernel_job {
    struct side risers, fallers;
    int riser_count; /* any places after these have every column used */
};

/* Each pick, as a bit of its window, by faller, riser and lane. */
struct kernel_log {
    _Alignas(64) uint64_t picks[KERNEL_MAX_SIDE][KERNEL_MAX_SIDE][KERNEL_MAX_LANES];
};

struct kernel {
    const char *name;
    int lanes;
    bool (*runs_here)(void);
    /* Reads a job for every lane, and tries the first `count`. Returns a bit for each that it has
     * solved, and leaves the others untouched. The log may be NULL. After a job is solved, a riser
     * of group a has no hole below base + (KERNEL_GROUPS - a) * step. */
    unsigned (*solve)(enum pick_line line, const struct kernel_job *jobs, int count,
                      struct kernel_log *log);
};

/* Those of this build, from the slowest to the fastest, and then NULL. */
extern const struct kernel *const kernels[];

const struct kernel *kernel_fastest(void);

extern const struct kernel kernel_baseline, kernel_avx2, kernel_avx512;

#endif
