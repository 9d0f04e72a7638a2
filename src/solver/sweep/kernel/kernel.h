/* The kernel solves several patches at once, one in each lane of a vector.
 *
 * On either line, one side of a patch are the risers: each uses its columns from the bottom up, and
 * leaves no hole far behind. The other side are the fallers, which work down into columns that they
 * have never touched. On the lower line rows rise and levels fall; on the upper line it is the
 * other way round.
 *
 * Each side is cut into groups. Where two groups meet, the kernel looks only at a window of
 * columns, which patch_window() places. */
#ifndef CHOMP3_SOLVER_SWEEP_KERNEL_KERNEL_H
#define CHOMP3_SOLVER_SWEEP_KERNEL_KERNEL_H

#include "solver/common/lines.h"
#include "solver/sweep/kernel/tiles.h"

enum {
    KERNEL_MAX_LANES = 8,
    FALLER_GROUP = 8,
    WINDOW_COLUMNS = 63,
    /* A patch's columns are counted from its origin, which is this far below its first window. */
    FIRST_WINDOW = 2 * WORD_BITS,
    PATCH_WORDS = 8,
    /* The next patch may begin its windows this much higher than this one's steps would. */
    RISER_LEAD = 4,
};

/* The slots of so many rows are interleaved, so that a patch writes to few lines of the cache. */
enum { SLOT_ROWS = 8 };
typedef _Atomic uint8_t slot;

/* A patch is a band of rows against some levels. */
struct patch_shape {
    bool rows_rise;
    int risers, fallers, riser_group;
    /* How far the window moves with each group of fallers, and with each of risers: the size of the
     * group times the line's slope, which is sqrt 2 or 2 + sqrt 2. */
    int rise, fall;
};

static inline struct patch_shape patch_shape(enum pick_line line)
{
    return line == LINE_LOWER ? (struct patch_shape){true, BAND_SIZE, BAND_SIZE, 16, 11, 23}
                              : (struct patch_shape){false, BAND_SIZE / 2, BAND_SIZE, 4, 27, 14};
}

static inline int patch_levels(struct patch_shape shape)
{
    return shape.rows_rise ? shape.fallers : shape.risers;
}

/* Where the window of a riser and a faller begins. */
static inline int patch_window(struct patch_shape shape, int riser, int faller)
{
    return FIRST_WINDOW + faller / FALLER_GROUP * shape.rise -
           riser / shape.riser_group * shape.fall;
}

enum side { RISERS, FALLERS };

/* The caller vouches that the windows hold no cap, no j = 0 and no i = 0, and that no riser has a
 * hole below its first window. The kernel checks the rest. */
struct kernel_job {
    /* The words of each side's members in their band, from the one that holds the origin on. */
    uint64_t *words[2][PATCH_WORDS];
    unsigned origin_bit;
    int riser_count; /* any places after these have every column used */
    /* To record picks: the slots of the rows at the origin, and what each level writes there. */
    slot *slots[BAND_SIZE / SLOT_ROWS];
    const uint8_t *codes;
};

struct kernel {
    const char *name;
    int lanes;
    bool (*runs_here)(void);
    /* Reads a job for every lane, and tries the first `count`. Returns a bit for each that it has
     * solved. Of the others it changes no word, and records only picks that are right. A solved
     * job's risers have no hole below RISER_LEAD columns past the window that would come next. */
    unsigned (*solve)(enum pick_line line, const struct kernel_job *jobs, int count, bool records);
};

/* Those of this build, from the slowest to the fastest, and then NULL. */
extern const struct kernel *const kernels[];

const struct kernel *kernel_fastest(void);

extern const struct kernel kernel_baseline, kernel_avx2, kernel_avx512;

#endif
