/* Part of the kernel's source: the vector types, and how columns move between the bands and the
 * lanes. In a band the same word of neighbouring members lies together; the lanes want the same
 * member of different jobs together. So words move in squares, which are transposed on the way. */
#ifndef CHOMP3_SOLVER_SWEEP_KERNEL_KERNEL_LANES_H
#define CHOMP3_SOLVER_SWEEP_KERNEL_KERNEL_LANES_H

#include "solver/sweep/kernel/kernel.h"
#include "solver/sweep/kernel/tiles.h"

#ifdef KERNEL_FEATURE
#define TARGET __attribute__((target(KERNEL_FEATURE)))
#else
#define TARGET
#endif
#define INLINE TARGET __attribute__((always_inline)) static inline
#define UNROLL _Pragma("GCC unroll 8")

enum { LANES = KERNEL_LANES, SQUARE = LANES < 4 ? LANES : 4 };

typedef uint64_t lanes __attribute__((vector_size(LANES * sizeof(uint64_t)), may_alias));
typedef uint64_t square_row __attribute__((vector_size(SQUARE * sizeof(uint64_t)), may_alias));

/* The window of each member of a side, and the 64 columns beside it that it slides along. */
struct windows {
    lanes window[KERNEL_MAX_SIDE], beside[KERNEL_MAX_SIDE];
};

#if defined __clang__ || __GNUC__ >= 12
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (square_row){__VA_ARGS__})
#endif

INLINE void transpose(square_row rows[SQUARE])
{
#if KERNEL_LANES == 2
    const square_row a = rows[0], b = rows[1];
    rows[0] = SHUFFLE(a, b, 0, 2);
    rows[1] = SHUFFLE(a, b, 1, 3);
#else
    const square_row a = SHUFFLE(rows[0], rows[1], 0, 4, 2, 6);
    const square_row b = SHUFFLE(rows[0], rows[1], 1, 5, 3, 7);
    const square_row c = SHUFFLE(rows[2], rows[3], 0, 4, 2, 6);
    const square_row d = SHUFFLE(rows[2], rows[3], 1, 5, 3, 7);
    rows[0] = SHUFFLE(a, c, 0, 1, 4, 5);
    rows[1] = SHUFFLE(b, d, 0, 1, 4, 5);
    rows[2] = SHUFFLE(a, c, 2, 3, 6, 7);
    rows[3] = SHUFFLE(b, d, 2, 3, 6, 7);
#endif
}

INLINE void square_to_lanes(square_row square[SQUARE], lanes *members, int first_lane)
{
    transpose(square);
    UNROLL
    for (int at = 0; at < SQUARE; at++)
        ((square_row *)&members[at])[first_lane / SQUARE] = square[at];
}

INLINE void square_from_lanes(square_row square[SQUARE], const lanes *members, int first_lane)
{
    UNROLL
    for (int at = 0; at < SQUARE; at++)
        square[at] = ((const square_row *)&members[at])[first_lane / SQUARE];
    transpose(square);
}

/* Where a column of some members lies in their band. It is `low` bits up its word, and `high` bits
 * below the next. First bits are odd and steps even, so neither is 0 or 64. */
struct cursor {
    uint64_t *const *words;
    int member;
    unsigned low, high;
};

INLINE struct cursor cursor_at(const struct side *side, int member, int columns)
{
    const unsigned bit = side->first_bit + (unsigned)columns;
    return (struct cursor){side->words + bit / WORD_BITS, member, bit % WORD_BITS,
                           -bit % WORD_BITS};
}

INLINE square_row *word_at(struct cursor cursor, int word)
{
    return (square_row *)(cursor.words[word] + cursor.member);
}

/* At the riser's window, when it has risen by some steps. */
INLINE struct cursor riser_cursor(struct patch_shape shape, const struct kernel_job *job, int riser,
                                  int steps)
{
    return cursor_at(&job->risers, riser,
                     (KERNEL_GROUPS - 1 - riser / shape.group + steps) * shape.step);
}

/* 64 columns below the faller's first window. */
INLINE struct cursor faller_cursor(struct patch_shape shape, const struct kernel_job *job,
                                   int faller)
{
    return cursor_at(&job->fallers, faller, faller / shape.group * shape.step);
}

/* Beside a riser's window are the columns just above it. */
INLINE void gather_risers(struct patch_shape shape, const struct kernel_job *jobs,
                          struct windows *risers)
{
    for (int lane = 0; lane < LANES; lane += SQUARE)
        for (int riser = 0; riser < shape.side; riser += SQUARE) {
            square_row window[SQUARE], above[SQUARE];
            UNROLL
            for (int at = 0; at < SQUARE; at++) {
                const struct cursor from = riser_cursor(shape, &jobs[lane + at], riser, 0);
                const square_row middle = *word_at(from, 1);
                window[at] = *word_at(from, 0) >> from.low | middle << from.high;
                above[at] = middle >> (from.low - 1) | *word_at(from, 2) << from.high << 1;
            }
            square_to_lanes(window, &risers->window[riser], lane);
            square_to_lanes(above, &risers->beside[riser], lane);
        }
}

/* Whatever a job's fallers have used below their windows is a fault. */
INLINE void gather_fallers(struct patch_shape shape, const struct kernel_job *jobs,
                           struct windows *fallers, lanes *faults)
{
    lanes used_below[SQUARE];
    for (int lane = 0; lane < LANES; lane += SQUARE) {
        square_row below[SQUARE] = {{0}};
        for (int faller = 0; faller < shape.side; faller += SQUARE) {
            square_row window[SQUARE];
            UNROLL
            for (int at = 0; at < SQUARE; at++) {
                const struct cursor from = faller_cursor(shape, &jobs[lane + at], faller);
                const square_row middle = *word_at(from, 1);
                below[at] |= *word_at(from, 0) | middle << from.high;
                window[at] = middle >> from.low | *word_at(from, 2) << from.high;
            }
            square_to_lanes(window, &fallers->window[faller], lane);
        }
        square_to_lanes(below, used_below, lane);
    }
    UNROLL
    for (int at = 0; at < SQUARE; at++)
        *faults |= used_below[at];
}

/* Every column that a riser's window has left behind is used. */
INLINE void scatter_risers(struct patch_shape shape, const struct kernel_job *jobs,
                           const struct windows *risers, unsigned solved)
{
    for (int lane = 0; lane < LANES; lane += SQUARE)
        for (int riser = 0; riser < shape.side; riser += SQUARE) {
            square_row window[SQUARE];
            square_from_lanes(window, &risers->window[riser], lane);
            UNROLL
            for (int at = 0; at < SQUARE; at++) {
                if (!(solved >> (lane + at) & 1))
                    continue;
                const struct cursor from = riser_cursor(shape, &jobs[lane + at], riser, 0);
                const struct cursor to =
                    riser_cursor(shape, &jobs[lane + at], riser, KERNEL_GROUPS);
                *word_at(from, 0) = ~(square_row){0};
                *word_at(to, 0) = ~(~window[at] << to.low);
                *word_at(to, 1) |= window[at] >> to.high;
            }
        }
}

/* Beside a faller's last window are the columns of its first. */
INLINE void scatter_fallers(struct patch_shape shape, const struct kernel_job *jobs,
                            const struct windows *fallers, unsigned solved)
{
    const int fallen = (KERNEL_GROUPS - 1) * shape.step;
    for (int lane = 0; lane < LANES; lane += SQUARE)
        for (int faller = 0; faller < shape.side; faller += SQUARE) {
            square_row last[SQUARE], first[SQUARE];
            square_from_lanes(last, &fallers->window[faller], lane);
            square_from_lanes(first, &fallers->beside[faller], lane);
            UNROLL
            for (int at = 0; at < SQUARE; at++) {
                if (!(solved >> (lane + at) & 1))
                    continue;
                const struct cursor to = faller_cursor(shape, &jobs[lane + at], faller);
                const square_row below = last[at] << (WORD_BITS - fallen);
                *word_at(to, 0) = below << to.low;
                *word_at(to, 1) = below >> to.high | first[at] << to.low;
                *word_at(to, 2) |= first[at] >> to.high;
            }
        }
}

#endif
