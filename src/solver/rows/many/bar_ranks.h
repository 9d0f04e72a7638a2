/* Numbers the bars that can be left of a whole one, from 0 for the empty bar, in dictionary order
 * of their row lengths. So every bite lowers the rank. Rows count from 0 here. */
#ifndef CHOMP3_SOLVER_ROWS_MANY_BAR_RANKS_H
#define CHOMP3_SOLVER_ROWS_MANY_BAR_RANKS_H

#include "game/bar.h"

struct bar_ranks {
    struct bar whole;
    int64_t count; /* INT64_MAX if it is at least that */
    struct row_ranks {
        /* ways[c] is the number of ways to fill this row and all later ones with fewer than c
         * squares in this one. Past `last`, each c adds the same `step`. */
        int64_t *ways;
        int64_t last, step;
    } rows[BAR_MAX_ROWS];
};

double bar_ranks_bytes(const struct bar *whole);

/* False if out of memory. Either way, free it afterwards. */
bool bar_ranks_init(struct bar_ranks *ranks, const struct bar *whole);
void bar_ranks_free(struct bar_ranks *ranks);

/* A bar's rank is the sum of this over its rows. */
static inline int64_t bar_rank_of_row(const struct bar_ranks *ranks, int row, int64_t length)
{
    const struct row_ranks *table = &ranks->rows[row];
    if (length <= table->last)
        return table->ways[length];
    return table->ways[table->last] + (length - table->last) * table->step;
}

/* The ways to fill the later rows, when this one has `length`. Their ranks follow each other. */
static inline int64_t bar_block_size(const struct bar_ranks *ranks, int row, int64_t length)
{
    const struct row_ranks *table = &ranks->rows[row];
    return length < table->last ? table->ways[length + 1] - table->ways[length] : table->step;
}

/* The greatest length of a row whose share of the rank is at most `rank`. */
int64_t bar_length_of_rank(const struct bar_ranks *ranks, int row, int64_t rank);

int64_t bar_rank(const struct bar_ranks *ranks, const struct bar *bar);
struct bar bar_of_rank(const struct bar_ranks *ranks, int64_t rank);

#endif
