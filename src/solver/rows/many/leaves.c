#include "solver/rows/many/leaves.h"

static void mark_as_parent(struct leaves *leaves, const struct bar_ranks *ranks, int first_row,
                           int64_t rank)
{
    int64_t length[BAR_MAX_ROWS];
    int end = first_row;
    for (int64_t rest = rank; rest > 0; end++) {
        length[end] = bar_length_of_rank(ranks, end, rest);
        rest -= bar_rank_of_row(ranks, end, length[end]);
    }
    bits_set(leaves->parents[rank].words, (uint64_t)rank);
    /* Column by column, each bite takes one row more than the last. */
    for (int64_t kept = 0; end > first_row;) {
        int64_t left = rank;
        for (int row = end - 1; row >= first_row; row--) {
            left -= bar_rank_of_row(ranks, row, length[row]) - bar_rank_of_row(ranks, row, kept);
            bits_set(leaves->parents[left].words, (uint64_t)rank);
        }
        for (kept++; end > first_row && length[end - 1] == kept;)
            end--;
    }
}

void leaves_fill(struct leaves *leaves, const struct bar_ranks *ranks, int first_row)
{
    leaves->last_length = bar_length_of_rank(ranks, first_row, leaves->count) - 1;
    for (int64_t rank = 0; rank < leaves->count; rank++)
        mark_as_parent(leaves, ranks, first_row, rank);
}
