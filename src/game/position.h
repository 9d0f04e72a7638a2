/* Positions of three-row Chomp, and the six types of move between them. */
#ifndef CHOMP3_GAME_POSITION_H
#define CHOMP3_GAME_POSITION_H

#include <stdbool.h>
#include <stdint.h>

/* The numbers of columns of height 1, 2 and 3. Input allows each up to NUMBER_MAX, so that their
 * sum, which no move increases, fits too. */
struct position {
    int64_t i, j, k;
};

/* The length of the longest row. */
static inline int64_t position_level(struct position at)
{
    return at.i + at.j + at.k;
}

static inline bool position_equal(struct position a, struct position b)
{
    return a.i == b.i && a.j == b.j && a.k == b.k;
}

/* From row lengths p >= q >= r. */
static inline struct position position_of_rows(int64_t p, int64_t q, int64_t r)
{
    return (struct position){p - q, q - r, r};
}

/* Each bite takes some length l >= 1. The values up to 6 are the numbers that users see. */
enum move_type {
    MOVE_PASS, /* in a game with a pass */
    MOVE_1,    /* to (i - l, j, k): bites row 1, in a column of height 1 */
    MOVE_2,    /* to (i + l, j - l, k): row 2, height 2 */
    MOVE_3,    /* to (0, j - l, k): row 1, height 2 */
    MOVE_4,    /* to (i, j + l, k - l): row 3, height 3 */
    MOVE_5,    /* to (i + j + l, 0, k - l): row 2, height 3 */
    MOVE_6,    /* to (0, 0, k - l): row 1, height 3; it never wins in the plain game */

    /* Where there are rows under the third, the moves above leave them alone. These do not. */
    MOVE_BELOW,       /* bites a row under the third */
    MOVE_ROW_3_BELOW, /* bites row 3, in a column that reaches under it */
    MOVE_ROW_2_BELOW,
    MOVE_ROW_1_BELOW,
};

/* A set of move types is the union of these. */
#define MOVE_BIT(type) (1U << (type))

enum {
    /* By the row that is bitten. A bite under the third is MOVE_BELOW. */
    MOVES_IN_ROW_1 =
        MOVE_BIT(MOVE_1) | MOVE_BIT(MOVE_3) | MOVE_BIT(MOVE_6) | MOVE_BIT(MOVE_ROW_1_BELOW),
    MOVES_IN_ROW_2 = MOVE_BIT(MOVE_2) | MOVE_BIT(MOVE_5) | MOVE_BIT(MOVE_ROW_2_BELOW),
    MOVES_IN_ROW_3 = MOVE_BIT(MOVE_4) | MOVE_BIT(MOVE_ROW_3_BELOW),

    /* All that shorten a row under the third. */
    MOVES_REACHING_BELOW = MOVE_BIT(MOVE_BELOW) | MOVE_BIT(MOVE_ROW_3_BELOW) |
                           MOVE_BIT(MOVE_ROW_2_BELOW) | MOVE_BIT(MOVE_ROW_1_BELOW),
};

struct move {
    enum move_type type;
    struct position to;
};

#endif
