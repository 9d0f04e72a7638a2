/* The source of every kernel; kernel.h says what it does. A file defines KERNEL, KERNEL_NAME,
 * KERNEL_LANES and, if it needs an x86 extension, KERNEL_FEATURE, and then includes this.
 *
 * Only the innermost loops are unrolled: more code than the processor keeps decoded runs slower. */
#include "solver/sweep/kernel/kernel_lanes.h"

/* This many risers meet as many fallers in registers. */
enum { QUAD = 4 };

/* The top bit of a window stands for no column. It is kept free, so that a riser and a faller with
 * no column in common pick it, and are found out. */
#define SENTINEL (UINT64_C(1) << WINDOW_COLUMNS)

/* The jobs, one in each lane. */
struct batch {
    struct windows risers, fallers;
    lanes keep[KERNEL_MAX_SIDE]; /* frees a riser's sentinel, but not in a place with no riser */
    lanes faults;                /* not zero where a premise has failed */
};

/* Each of four risers meets each of four fallers. The picks on one diagonal are independent, so
 * the processor can overlap them. */
INLINE void meet(lanes risers[QUAD], lanes fallers[QUAD], struct kernel_log *log, int first_riser,
                 int first_faller)
{
    UNROLL
    for (int diagonal = 0; diagonal < 2 * QUAD - 1; diagonal++) {
        UNROLL
        for (int riser = 0; riser < QUAD; riser++) {
            const int faller = diagonal - riser;
            if (faller < 0 || faller >= QUAD)
                continue;
            const lanes used = risers[riser] | fallers[faller];
            const lanes pick = (used + 1) & ~used;
            risers[riser] ^= pick;
            fallers[faller] ^= pick;
            if (log)
                *(lanes *)log->picks[first_faller + faller][first_riser + riser] = pick;
        }
    }
}

/* Four fallers meet a group of risers. If these are the last fallers of their own group, the
 * risers' windows then slide up, and `solid` keeps only the bits that all had set before that. */
INLINE void meet_group(struct patch_shape shape, struct batch *batch, int first_riser,
                       lanes falling[QUAD], int first_faller, bool slide, lanes *solid,
                       struct kernel_log *log)
{
    const int risen = (first_faller / shape.group + 1) * shape.step;
    UNROLL
    for (int quad = 0; quad < shape.group; quad += QUAD) {
        const int riser = first_riser + quad;
        lanes rising[QUAD];
        UNROLL
        for (int at = 0; at < QUAD; at++)
            rising[at] = batch->risers.window[riser + at];
        meet(rising, falling, log, riser, first_faller);
        UNROLL
        for (int at = 0; at < QUAD; at++) {
            if (slide) {
                const lanes entering = batch->risers.beside[riser + at] << (WINDOW_COLUMNS - risen);
                *solid &= rising[at];
                rising[at] = (rising[at] >> shape.step | entering) & batch->keep[riser + at];
            }
            batch->risers.window[riser + at] = rising[at];
        }
    }
}

/* Takes four fallers down past every riser. */
INLINE void fall(struct patch_shape shape, struct batch *batch, int first, bool ends_group,
                 struct kernel_log *log)
{
    lanes *windows = &batch->fallers.window[first], *beside = &batch->fallers.beside[first];
    lanes falling[QUAD], solid = ~(lanes){0}, used = {0};
    UNROLL
    for (int at = 0; at < QUAD; at++) {
        falling[at] = windows[at] & ~SENTINEL;
        beside[at] = (lanes){0};
    }
    for (int group = 0;; group++) {
        meet_group(shape, batch, group * shape.group, falling, first, ends_group, &solid, log);
        UNROLL
        for (int at = 0; at < QUAD; at++) {
            used |= falling[at];
            beside[at] |= falling[at] >> group * shape.step;
        }
        if (group == KERNEL_GROUPS - 1)
            break;
        UNROLL
        for (int at = 0; at < QUAD; at++)
            falling[at] = falling[at] << shape.step & ~SENTINEL;
    }
    UNROLL
    for (int at = 0; at < QUAD; at++)
        windows[at] = falling[at];
    const lanes holes_left_behind = ~solid << (WORD_BITS - shape.step);
    batch->faults |= holes_left_behind | (used & SENTINEL);
}

INLINE void free_sentinels(struct patch_shape shape, const struct kernel_job *jobs,
                           struct batch *batch)
{
    /* It is negative, and so has the sentinel's bit set, for as long as there are risers. */
    lanes countdown;
    for (int lane = 0; lane < LANES; lane++)
        countdown[lane] = (uint64_t)-jobs[lane].riser_count;
    UNROLL
    for (int riser = 0; riser < shape.side; riser++, countdown += 1) {
        batch->keep[riser] = ~(countdown & SENTINEL);
        batch->risers.window[riser] &= batch->keep[riser];
    }
}

INLINE unsigned solve_shape(struct patch_shape shape, const struct kernel_job *jobs, int count,
                            struct kernel_log *log)
{
    struct batch batch;
    batch.faults = (lanes){0};
    gather_risers(shape, jobs, &batch.risers);
    gather_fallers(shape, jobs, &batch.fallers, &batch.faults);
    free_sentinels(shape, jobs, &batch);

    for (int first = 0; first < shape.side; first += shape.group) {
        UNROLL
        for (int quad = 0; quad < shape.group; quad += QUAD)
            fall(shape, &batch, first + quad, quad + QUAD == shape.group, log);
    }

    unsigned solved = 0;
    for (int lane = 0; lane < count; lane++)
        solved |= (unsigned)(batch.faults[lane] == 0) << lane;
    scatter_risers(shape, jobs, &batch.risers, solved);
    scatter_fallers(shape, jobs, &batch.fallers, solved);
    return solved;
}

/* Each case is compiled apart, knowing its shape and whether it has a log. */
TARGET static unsigned solve(enum pick_line line, const struct kernel_job *jobs, int count,
                             struct kernel_log *log)
{
    if (line == LINE_LOWER)
        return log ? solve_shape(patch_shape(LINE_LOWER), jobs, count, log)
                   : solve_shape(patch_shape(LINE_LOWER), jobs, count, NULL);
    return log ? solve_shape(patch_shape(LINE_UPPER), jobs, count, log)
               : solve_shape(patch_shape(LINE_UPPER), jobs, count, NULL);
}

static bool runs_here(void)
{
#ifdef KERNEL_FEATURE
    return __builtin_cpu_supports(KERNEL_FEATURE);
#else
    return true;
#endif
}

const struct kernel KERNEL = {KERNEL_NAME, LANES, runs_here, solve};
