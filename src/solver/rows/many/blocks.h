/* Solves blocks of bars that fit the cache. A block is the bars that agree in the rows before one
 * row. That row's shadow has a bit for each way to fill the later rows, set if a bite in the row
 * wins. doc/rows.md has the rule. */
#ifndef CHOMP3_SOLVER_ROWS_MANY_BLOCKS_H
#define CHOMP3_SOLVER_ROWS_MANY_BLOCKS_H

#include "base/integer.h"
#include "solver/rows/many/leaves.h"

struct blocks {
    struct bar_ranks ranks;
    struct block_row {
        uint64_t *shadow;
        uint64_t *won;     /* for the block in hand: set where a bite in an earlier row wins */
        uint64_t batch_at; /* in an earlier row than a batch's: where that starts in the shadow */
        struct leaves leaves;
    } rows[BAR_MAX_ROWS];
    uint32_t *found; /* the P bars, as ranks from the start of the batch */
    size_t found_count;
};

/* A batch: the bars of a block whose row `row` has a length from `first` to `last`. */
struct block_batch {
    int row;
    int64_t first, last;
    bool ends_block; /* so the shadow is not needed again */
};

/* The shadow of the batch's row must be right for the first length. This puts the P bars in
 * `found`, and in that shadow, but not in those of earlier rows. */
void blocks_solve(struct blocks *blocks, struct block_batch batch);
void blocks_solve_avx2(struct blocks *blocks, struct block_batch batch);

/* Widens a shadow for a row that grows from `length` by one, as far as its bits from `from` to `to`
 * go. A new bar inherits the bit of what is left when it is cut to `length`. So those with one, two
 * and more rows of the new length repeat ever shorter ends of the old shadow. */
BITS_INLINE void blocks_widen(struct blocks *blocks, int row, int64_t length, int64_t from,
                              int64_t to)
{
    const struct bar *whole = &blocks->ranks.whole;
    const int64_t old_size = bar_block_size(&blocks->ranks, row, length);
    int64_t start = old_size;
    for (int later = row + 1; later < whole->rows && whole->length[later] > length; later++) {
        const int64_t end = start + bar_block_size(&blocks->ranks, later, length);
        const int64_t first = max_i64(start, from), count = min_i64(end, to) - first;
        if (count > 0)
            bits_append(blocks->rows[row].shadow, (uint64_t)first,
                        (uint64_t)(old_size - (end - first)), (uint64_t)count);
        start = end;
    }
}

#endif
