/* The source of every kernel; kernel.h says what it does. A file defines KERNEL, KERNEL_NAME,
 * KERNEL_LANES and, if it needs an x86 extension, KERNEL_FEATURE, and then includes this. One
 * with AVX-512 also defines KERNEL_TERNARY.
 *
 * Only the innermost loops are unrolled: more code than the processor keeps decoded runs slower. */
#include "solver/sweep/kernel/kernel_lanes.h"

/* This many risers at a time meet a group of fallers, which stays in registers. */
enum { RUN = 16 };

/* A faller's trail is the columns that its windows have covered, in so many pieces at most. */
enum { TRAIL_PIECES = 3 };

/* The top bit of a window stands for no column. It is kept free, so that a riser and a faller with
 * no column in common pick it, and are found out. */
#define SENTINEL (UINT64_C(1) << WINDOW_COLUMNS)

/* The jobs, one in each lane. */
struct batch {
    lanes windows[BAND_SIZE]; /* of the risers */
    lanes above[BAND_SIZE];   /* the columns that are to slide into those */
    lanes keep[BAND_SIZE];    /* frees a riser's sentinel, but not in a place with no riser */
    lanes trails[TRAIL_PIECES][BAND_SIZE];
    lanes picks[BAND_SIZE][FALLER_GROUP]; /* of the last group of fallers, if they are recorded */
    lanes faults;                         /* not zero where a premise has failed */
};

/* A group of fallers on its way down past the risers. */
struct descent {
    lanes windows[FALLER_GROUP];
    lanes *trails;     /* the pieces that they are adding to */
    int fallen;        /* since those pieces began */
    int risen;         /* how many of the columns above a riser has taken in, once they pass */
    lanes solid, used; /* the columns that every riser has used, and that any faller has */
};

/* Marks in both windows the least column that is free in both, and returns it. */
INLINE lanes pick_in(lanes *riser, lanes *faller)
{
    const lanes used = *riser | *faller, carried = used + 1;
    *riser = add_new(*riser, carried, used);
    *faller = add_new(*faller, carried, used);
    return carried & ~used;
}

INLINE void slide_up(struct patch_shape shape, struct batch *batch, struct descent *descent,
                     int riser, lanes window)
{
    const lanes entering = batch->above[riser] << (WINDOW_COLUMNS - descent->risen);
    descent->solid &= window;
    batch->windows[riser] = (window >> shape.rise | entering) & batch->keep[riser];
}

INLINE void slide_down(struct patch_shape shape, struct descent *descent, int faller, int steps)
{
    const lanes window = descent->windows[faller];
    descent->used |= window;
    descent->trails[faller] |= window >> (descent->fallen + steps * shape.fall);
    descent->windows[faller] = window << shape.fall & ~SENTINEL;
}

/* Takes the fallers past a run of risers. The picks on one diagonal are independent, so the
 * processor can overlap them. */
INLINE void meet(struct patch_shape shape, struct batch *batch, struct descent *descent, int first,
                 bool records)
{
    lanes windows[RUN];
#pragma GCC unroll 32
    for (int diagonal = 0; diagonal < RUN + FALLER_GROUP - 1; diagonal++) {
        UNROLL
        for (int faller = 0; faller < FALLER_GROUP; faller++) {
            const int riser = diagonal - faller;
            if (riser < 0 || riser >= RUN)
                continue;
            if (faller == 0)
                windows[riser] = batch->windows[first + riser];
            const lanes pick = pick_in(&windows[riser], &descent->windows[faller]);
            if (records)
                batch->picks[first + riser][faller] = pick;
            if (faller == FALLER_GROUP - 1)
                slide_up(shape, batch, descent, first + riser, windows[riser]);
            if ((riser + 1) % shape.riser_group == 0)
                slide_down(shape, descent, faller, riser / shape.riser_group);
        }
    }
    descent->fallen += RUN / shape.riser_group * shape.fall;
}

/* The most steps that one word can serve for. */
INLINE int steps_in_word(int step)
{
    return WINDOW_COLUMNS / step;
}

/* Takes a group of fallers down past every riser. Each riser's window then slides up, to where it
 * has taken in `risen` of the columns above. */
INLINE void fall(struct patch_shape shape, struct batch *batch, int first, int risen, bool records)
{
    struct descent descent = {
        .trails = &batch->trails[0][first], .risen = risen, .solid = ~(lanes){0}};
    UNROLL
    for (int at = 0; at < FALLER_GROUP; at++)
        descent.windows[at] = descent.trails[at] & ~SENTINEL;
    for (int riser = 0; riser < shape.risers; riser += RUN) {
        meet(shape, batch, &descent, riser, records);
        if (descent.fallen == steps_in_word(shape.fall) * shape.fall) {
            descent.fallen = 0;
            descent.trails += BAND_SIZE;
            UNROLL
            for (int at = 0; at < FALLER_GROUP; at++)
                descent.trails[at] = descent.windows[at];
        }
    }
    const int left_behind = shape.rise + (first + FALLER_GROUP == shape.fallers ? RISER_LEAD : 0);
    batch->faults |= ~descent.solid << (WORD_BITS - left_behind) | (descent.used & SENTINEL);
}

/* Writes to the slots of one job what a group of fallers has picked. */
INLINE void record(struct patch_shape shape, const struct kernel_job *job,
                   const struct batch *batch, int lane, int first_faller)
{
    /* So many risers share a window and a block of slots. */
    const int together = min_int(shape.riser_group, SLOT_ROWS);
    const int count = shape.rows_rise ? shape.risers : job->riser_count;
    /* The next levels write this far along the same rows. */
    const ptrdiff_t ahead = (ptrdiff_t)(shape.rows_rise ? 104 : -104) * SLOT_ROWS;
    uint8_t codes[FALLER_GROUP];
    for (int at = 0; shape.rows_rise && at < FALLER_GROUP; at++)
        codes[at] = job->codes[first_faller + at];
    for (int first = 0; first < count; first += together) {
        slot *window = job->slots[(shape.rows_rise ? first : first_faller) / SLOT_ROWS] +
                       (size_t)patch_window(shape, first, first_faller) * SLOT_ROWS;
        UNROLL
        for (size_t line = 0; line < 4; line++)
            __builtin_prefetch(window + ahead + line * CACHE_LINE, 1);
        UNROLL
        for (int riser = 0; riser < together; riser++) {
            if (!shape.rows_rise && first + riser == count)
                break;
            const uint8_t code = shape.rows_rise ? 0 : job->codes[first + riser];
            UNROLL
            for (int at = 0; at < FALLER_GROUP; at++) {
                const size_t column =
                    (unsigned)__builtin_ctzll(batch->picks[first + riser][at][lane]);
                atomic_store_explicit(
                    &window[column * SLOT_ROWS + (size_t)(shape.rows_rise ? riser : at)],
                    shape.rows_rise ? codes[at] : code, memory_order_relaxed);
            }
        }
    }
}

INLINE void gather_risers(struct patch_shape shape, const struct kernel_job *jobs, int faller,
                          int offset, lanes *risers)
{
    for (int first = 0; first < shape.risers; first += shape.riser_group)
        gather((struct block){jobs, RISERS, first, shape.riser_group},
               patch_window(shape, first, faller) + offset, &risers[first]);
}

/* Brings the first windows into the lanes. */
INLINE void start(struct patch_shape shape, const struct kernel_job *jobs, struct batch *batch)
{
    gather_risers(shape, jobs, 0, 0, batch->windows);
    /* It is negative, and so has the sentinel's bit set, for as long as there are risers. */
    lanes countdown;
    for (int lane = 0; lane < LANES; lane++)
        countdown[lane] = (uint64_t)-jobs[lane].riser_count;
    for (int riser = 0; riser < shape.risers; riser++, countdown += 1) {
        batch->keep[riser] = ~(countdown & SENTINEL);
        batch->windows[riser] &= batch->keep[riser];
    }
    batch->faults = (lanes){0};
    for (int first = 0; first < shape.fallers; first += FALLER_GROUP) {
        const struct block block = {jobs, FALLERS, first, FALLER_GROUP};
        const int window = patch_window(shape, 0, first);
        gather(block, window, &batch->trails[0][first]);
        batch->faults |= used_below(block, window);
    }
}

/* Writes back the jobs that are solved. */
INLINE void finish(struct patch_shape shape, const struct kernel_job *jobs,
                   const struct batch *batch, unsigned solved)
{
    const int risen = shape.fallers / FALLER_GROUP * shape.rise;
    for (int first = 0; first < shape.risers; first += shape.riser_group) {
        const struct block block = {jobs, RISERS, first, shape.riser_group};
        const int window = patch_window(shape, first, shape.fallers);
        fill_below(block, window, (risen + WORD_BITS - 1) / WORD_BITS, solved);
        scatter(block, window, &batch->windows[first], true, solved);
    }
    const int piece_risers = steps_in_word(shape.fall) * shape.riser_group;
    for (int riser = 0; riser <= shape.risers; riser += piece_risers)
        for (int first = 0; first < shape.fallers; first += FALLER_GROUP)
            scatter((struct block){jobs, FALLERS, first, FALLER_GROUP},
                    patch_window(shape, riser, first), &batch->trails[riser / piece_risers][first],
                    false, solved);
}

INLINE unsigned solve_shape(struct patch_shape shape, const struct kernel_job *jobs, int count,
                            bool records)
{
    struct batch batch;
    start(shape, jobs, &batch);
    for (int first = 0; first < shape.fallers; first += FALLER_GROUP) {
        const int step = first / FALLER_GROUP % steps_in_word(shape.rise);
        if (step == 0)
            gather_risers(shape, jobs, first, WINDOW_COLUMNS, batch.above);
        fall(shape, &batch, first, (step + 1) * shape.rise, records);
        for (int lane = 0; records && lane < count; lane++)
            if (batch.faults[lane] == 0)
                record(shape, &jobs[lane], &batch, lane, first);
    }
    unsigned solved = 0;
    for (int lane = 0; lane < count; lane++)
        solved |= (unsigned)(batch.faults[lane] == 0) << lane;
    finish(shape, jobs, &batch, solved);
    return solved;
}

/* Each case is compiled apart, knowing its shape and whether it records. */
TARGET static unsigned solve(enum pick_line line, const struct kernel_job *jobs, int count,
                             bool records)
{
    if (line == LINE_LOWER)
        return records ? solve_shape(patch_shape(LINE_LOWER), jobs, count, true)
                       : solve_shape(patch_shape(LINE_LOWER), jobs, count, false);
    return records ? solve_shape(patch_shape(LINE_UPPER), jobs, count, true)
                   : solve_shape(patch_shape(LINE_UPPER), jobs, count, false);
}

const struct kernel KERNEL = {KERNEL_NAME, LANES, runs_here, solve};
