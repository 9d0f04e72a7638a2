/* The first few bars of the rows from one row on, which are solved with ready masks. */
#ifndef CHOMP3_SOLVER_ROWS_MANY_LEAVES_H
#define CHOMP3_SOLVER_ROWS_MANY_LEAVES_H

#include "solver/rows/many/bar_ranks.h"
#include "solver/rows/many/bits.h"

enum { LEAF_BITS = 1024, LEAF_WORDS = LEAF_BITS / BITS_PER_WORD };

struct leaf_mask {
    uint64_t words[LEAF_WORDS];
};

struct leaves {
    int64_t count;             /* at most LEAF_BITS */
    struct leaf_mask *parents; /* by rank: that bar, and those that one bite turns into it */
    int64_t last_length;       /* the masks hold every bar whose first row is no longer */
};

/* Given the count, and masks that are all 0. */
void leaves_fill(struct leaves *leaves, const struct bar_ranks *ranks, int first_row);

#endif
