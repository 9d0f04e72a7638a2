/* The source of blocks_solve(), which is compiled once for each kind of processor. The file that
 * includes it defines SOLVE, its name, and TARGET, its attributes. */
#include <string.h>

#include "solver/rows/many/blocks.h"

#define INLINE TARGET __attribute__((always_inline)) static inline

/* The first and last bars of a block that no bite in an earlier row wins. Only those can be P. */
struct open_span {
    int64_t first, last;
};

TARGET static void solve_block(struct blocks *blocks, int row, struct open_span open,
                               uint32_t start);

/* False if all are won. */
INLINE bool find_open(uint64_t *won, int64_t size, struct open_span *open)
{
    int64_t last = (size - 1) / BITS_PER_WORD;
    won[last] |= ~UINT64_C(1) << (size - 1) % BITS_PER_WORD;
    while (last >= 0 && !~won[last])
        last--;
    if (last < 0)
        return false;
    *open = (struct open_span){bits_first_clear(won, 0, size),
                               (last + 1) * BITS_PER_WORD - 1 - __builtin_clzll(~won[last])};
    return true;
}

/* The batch starts at bit `at` of the row's `won`, whose bit 0 has the rank `start`. */
/* NOLINTNEXTLINE(misc-no-recursion): once for each row */
INLINE void solve_batch(struct blocks *blocks, struct block_batch batch, int64_t at, uint32_t start)
{
    const struct block_row *row = &blocks->rows[batch.row], *next = row + 1;
    for (int64_t length = batch.first;; length++) {
        const int64_t size = bar_block_size(&blocks->ranks, batch.row, length);
        bits_merge(next->won, row->won, (uint64_t)at, row->shadow, (uint64_t)size);
        struct open_span open;
        const size_t found_before = blocks->found_count;
        const uint32_t block_start = start + (uint32_t)at;
        if (find_open(next->won, size, &open))
            solve_block(blocks, batch.row + 1, open, block_start);
        if (length == batch.last && batch.ends_block)
            return;
        for (size_t found = found_before, end = blocks->found_count; found < end; found++)
            bits_set(row->shadow, blocks->found[found] - block_start);
        if (length == batch.last)
            return;
        blocks_widen(blocks, batch.row, length, 0, INT64_MAX);
        at += size;
    }
}

/* Solves the bars of a span, and marks in `won` all that a bite turns into a P bar. Such a bar
 * comes later, so the vectors before the one in hand are left alone; unrolled, they stay in
 * registers. */
INLINE void solve_leaf(struct blocks *blocks, const struct block_row *row, struct open_span open,
                       uint32_t start, uint64_t won[LEAF_WORDS])
{
    enum { VECTORS = LEAF_WORDS / VECTOR_WORDS };
    uint32_t *found = blocks->found + blocks->found_count;
    bit_vector marks[VECTORS] = {{0}};
    size_t word = (size_t)open.first / BITS_PER_WORD;
    const size_t last_word = (size_t)open.last / BITS_PER_WORD;
#pragma GCC unroll 4
    for (size_t vector = 0; vector < VECTORS; vector++) {
        ((bit_vector *)won)[vector] = marks[vector];
        for (; word <= last_word && word < (vector + 1) * VECTOR_WORDS; word++) {
            uint64_t clear = ~(row->won[word] | won[word]);
            if (word == last_word)
                clear &= UINT64_MAX >> ~(size_t)open.last % BITS_PER_WORD;
            while (clear) {
                const size_t rank = word * BITS_PER_WORD + (size_t)__builtin_ctzll(clear);
                const uint64_t *parents = row->leaves.parents[rank].words;
#pragma GCC unroll 4
                for (size_t later = vector; later < VECTORS; later++)
                    marks[later] |= ((const bit_vector *)parents)[later];
                clear &= ~parents[word];
                *found++ = start + (uint32_t)rank;
            }
            ((bit_vector *)won)[vector] = marks[vector];
        }
    }
    blocks->found_count = (size_t)(found - blocks->found);
}

/* The last two rows. A length of the first takes the least length of the second that is open and
 * not yet taken; and once the two are equal, the second can be no longer. */
INLINE void solve_two_rows(struct blocks *blocks, struct block_batch batch, uint32_t start)
{
    const uint64_t *won = blocks->rows[batch.row].won;
    uint64_t *taken = blocks->rows[batch.row].shadow;
    uint32_t *found = blocks->found + blocks->found_count;
    const int64_t limit = blocks->ranks.whole.length[batch.row + 1];
    int64_t cap = min_i64(limit, batch.last),
            at = bar_rank_of_row(&blocks->ranks, batch.row, batch.first);
    memset(taken, 0, (size_t)(cap / BITS_PER_WORD + 1) * sizeof *taken);
    for (int64_t length = batch.first; length <= batch.last; at += min_i64(length++, limit) + 1) {
        const int64_t longest = min_i64(length, cap);
        for (int64_t word = 0; word * BITS_PER_WORD <= longest; word++) {
            const uint64_t clear =
                ~(bits_word(won, (uint64_t)(at + word * BITS_PER_WORD)) | taken[word]);
            if (!clear)
                continue;
            const int64_t second = word * BITS_PER_WORD + __builtin_ctzll(clear);
            if (second <= longest) {
                taken[word] |= clear & -clear;
                *found++ = start + (uint32_t)(at + second);
                cap = second == length ? length : cap;
            }
            break;
        }
    }
    blocks->found_count = (size_t)(found - blocks->found);
}

/* NOLINTNEXTLINE(misc-no-recursion): once for each row */
TARGET static void solve_block(struct blocks *blocks, int row, struct open_span open,
                               uint32_t start)
{
    const struct bar_ranks *ranks = &blocks->ranks;
    const struct block_row *here = &blocks->rows[row];
    uint64_t won[LEAF_WORDS + VECTOR_WORDS];
    if (row == ranks->whole.rows - 1) {
        blocks->found[blocks->found_count++] = start + (uint32_t)open.first;
        return;
    }
    if (open.last < LEAF_BITS) {
        solve_leaf(blocks, here, open, start, won);
        return;
    }

    /* The masks solve the shortest lengths in one go, and give the shadow on the next. */
    const bool has_two_rows = row == ranks->whole.rows - 2;
    const bool has_leaf =
        !has_two_rows && open.first < bar_rank_of_row(ranks, row, here->leaves.last_length);
    const struct block_batch batch = {
        row, has_leaf ? here->leaves.last_length : bar_length_of_rank(ranks, row, open.first),
        bar_length_of_rank(ranks, row, open.last), true};
    if (has_two_rows) {
        solve_two_rows(blocks, batch, start);
        return;
    }
    const int64_t at = bar_rank_of_row(ranks, row, batch.first);
    const int64_t size = bar_block_size(ranks, row, batch.first);
    if (has_leaf) {
        solve_leaf(blocks, here, (struct open_span){open.first, at - 1}, start, won);
        bits_merge(here->shadow, won, (uint64_t)at, NULL, (uint64_t)size);
    } else {
        memset(here->shadow, 0, (size_t)(size / BITS_PER_WORD + 1) * sizeof(uint64_t));
    }
    solve_batch(blocks, batch, at, start);
}

TARGET void SOLVE(struct blocks *blocks, struct block_batch batch)
{
    const struct block_row *rows = blocks->rows;
    const uint64_t size = (uint64_t)(bar_rank_of_row(&blocks->ranks, batch.row, batch.last + 1) -
                                     bar_rank_of_row(&blocks->ranks, batch.row, batch.first));
    uint64_t *won = rows[batch.row].won;
    bits_merge(won, rows[0].shadow, rows[0].batch_at, NULL, size);
    for (int row = 1; row < batch.row; row++)
        bits_merge(won, rows[row].shadow, rows[row].batch_at, won, size);
    blocks->found_count = 0;
    solve_batch(blocks, batch, 0, 0);
}
