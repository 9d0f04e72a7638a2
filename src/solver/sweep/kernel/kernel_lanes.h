/* Part of the kernel's source: the vector types, and how columns move between the bands and the
 * lanes. In a band the same word of neighbouring members lies together; the lanes want the same
 * member of different jobs together. So words move in squares, which are transposed on the way. */
#ifndef CHOMP3_SOLVER_SWEEP_KERNEL_KERNEL_LANES_H
#define CHOMP3_SOLVER_SWEEP_KERNEL_KERNEL_LANES_H

#include "solver/common/kernel_target.h"
#include "solver/sweep/kernel/kernel.h"

#define UNROLL _Pragma("GCC unroll 8")

enum { LANES = KERNEL_LANES, SQUARE = LANES < 4 ? LANES : 4 };

typedef uint64_t lanes __attribute__((vector_size(LANES * sizeof(uint64_t)), may_alias));
typedef uint64_t square_row __attribute__((vector_size(SQUARE * sizeof(uint64_t)), may_alias));

/* Adds to a set what is in `now` and was not in `before`. AVX-512 has one instruction for that,
 * which compilers pass over when two sets gain the same. */
INLINE lanes add_new(lanes set, lanes now, lanes before)
{
#ifdef KERNEL_TERNARY
    enum { SET = 0xF0, NOW = 0xCC, BEFORE = 0xAA }; /* the columns of a truth table */
    return (lanes)KERNEL_TERNARY((__m512i)set, (__m512i)now, (__m512i)before,
                                 SET | (NOW & ~BEFORE));
#else
    return set | (now & ~before);
#endif
}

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

/* Some members of one side of every job. */
struct block {
    const struct kernel_job *jobs;
    enum side side;
    int first, count;
};

/* Where 64 columns of a group lie in one job: from `bit` bits up the low word, and on into the high
 * one. If that is 0 bits, the two are the same word, so no shift is ever by 64. */
struct cursor {
    uint64_t *const *words;
    square_row *low, *high;
    unsigned word, bit, rest;
};

INLINE struct cursor cursor_at(struct block block, int lane, int column)
{
    uint64_t *const *words = block.jobs[lane].words[block.side];
    const unsigned at = block.jobs[lane].origin_bit + (unsigned)column;
    return (struct cursor){
        .words = words,
        .low = (square_row *)(words[at / WORD_BITS] + block.first),
        .high = (square_row *)(words[(at + WORD_BITS - 1) / WORD_BITS] + block.first),
        .word = at / WORD_BITS,
        .bit = at % WORD_BITS,
        .rest = -at % WORD_BITS};
}

INLINE square_row read_at(struct cursor from, int part)
{
    return from.low[part] >> from.bit | from.high[part] << from.rest;
}

/* Reads 64 columns of each member. */
INLINE void gather(struct block block, int column, lanes *members)
{
    for (int lane = 0; lane < LANES; lane += SQUARE) {
        struct cursor from[SQUARE];
        UNROLL
        for (int at = 0; at < SQUARE; at++)
            from[at] = cursor_at(block, lane + at, column);
        UNROLL
        for (int part = 0; part < block.count / SQUARE; part++) {
            square_row square[SQUARE];
            UNROLL
            for (int at = 0; at < SQUARE; at++)
                square[at] = read_at(from[at], part);
            square_to_lanes(square, &members[(size_t)part * SQUARE], lane);
        }
    }
}

/* Adds 64 columns to each member, in the lanes that are solved. With `fills`, the columns below
 * them in the same word are added too. */
INLINE void scatter(struct block block, int column, const lanes *members, bool fills,
                    unsigned solved)
{
    for (int lane = 0; lane < LANES; lane += SQUARE) {
        struct cursor to[SQUARE];
        UNROLL
        for (int at = 0; at < SQUARE; at++)
            to[at] = cursor_at(block, lane + at, column);
        UNROLL
        for (int part = 0; part < block.count / SQUARE; part++) {
            square_row square[SQUARE];
            square_from_lanes(square, &members[(size_t)part * SQUARE], lane);
            UNROLL
            for (int at = 0; at < SQUARE; at++) {
                if (!(solved >> (lane + at) & 1))
                    continue;
                to[at].low[part] |= fills ? ~(~square[at] << to[at].bit) : square[at] << to[at].bit;
                to[at].high[part] |= square[at] >> to[at].rest;
            }
        }
    }
}

/* Marks as used the whole of some words below that of a column. */
INLINE void fill_below(struct block block, int column, int words, unsigned solved)
{
    UNROLL
    for (int lane = 0; lane < LANES; lane++) {
        if (!(solved >> lane & 1))
            continue;
        const struct cursor to = cursor_at(block, lane, column);
        UNROLL
        for (int below = 1; below <= words; below++) {
            square_row *word =
                (square_row *)(to.words[max_int(0, (int)to.word - below)] + block.first);
            UNROLL
            for (int part = 0; part < block.count / SQUARE; part++)
                word[part] = ~(square_row){0};
        }
    }
}

/* Not zero in the lanes where a member has used one of the 128 columns below this one. */
INLINE lanes used_below(struct block block, int column)
{
    lanes members[SQUARE], any = {0};
    for (int lane = 0; lane < LANES; lane += SQUARE) {
        square_row square[SQUARE];
        UNROLL
        for (int at = 0; at < SQUARE; at++) {
            const struct cursor from = cursor_at(block, lane + at, column);
            const square_row *first = (const square_row *)(from.words[from.word - 2] + block.first);
            const square_row *second =
                (const square_row *)(from.words[from.word - 1] + block.first);
            square_row whole = {0}, part_used = {0};
            UNROLL
            for (int part = 0; part < block.count / SQUARE; part++) {
                whole |= first[part] | second[part];
                part_used |= from.low[part];
            }
            square[at] = whole | part_used << 1 << (WORD_BITS - 1 - from.bit);
        }
        square_to_lanes(square, members, lane);
    }
    UNROLL
    for (int at = 0; at < SQUARE; at++)
        any |= members[at];
    return any;
}

#endif
