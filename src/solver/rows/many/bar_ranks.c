#include "solver/rows/many/bar_ranks.h"

#include <stdlib.h>

/* bar_rank_of_row(), for counts that may not fit. */
static int64_t ways_or_max(const struct row_ranks *table, int64_t length)
{
    if (length <= table->last)
        return table->ways[length];
    const int64_t listed = table->ways[table->last], beyond = length - table->last;
    return beyond > (INT64_MAX - listed) / table->step ? INT64_MAX : listed + beyond * table->step;
}

double bar_ranks_bytes(const struct bar *whole)
{
    double lengths = whole->rows;
    for (int row = 1; row < whole->rows; row++)
        lengths += (double)whole->length[row];
    return lengths * sizeof(int64_t);
}

bool bar_ranks_init(struct bar_ranks *ranks, const struct bar *whole)
{
    *ranks = (struct bar_ranks){.whole = *whole, .count = 1};
    for (int row = whole->rows - 1; row >= 0; row--) {
        /* Once this row is as long as the next can be, the later rows are free. */
        struct row_ranks *table = &ranks->rows[row];
        table->last = row + 1 < whole->rows ? whole->length[row + 1] : 0;
        table->step = ranks->count;
        table->ways = calloc((size_t)table->last + 1, sizeof *table->ways);
        if (!table->ways)
            return false;
        for (int64_t length = 1; length <= table->last; length++) {
            const int64_t shorter = table->ways[length - 1], more = ways_or_max(table + 1, length);
            table->ways[length] = more > INT64_MAX - shorter ? INT64_MAX : shorter + more;
        }
        ranks->count = ways_or_max(table, whole->length[row] + 1);
    }
    return true;
}

void bar_ranks_free(struct bar_ranks *ranks)
{
    for (int row = 0; row < BAR_MAX_ROWS; row++)
        free(ranks->rows[row].ways);
}

int64_t bar_rank(const struct bar_ranks *ranks, const struct bar *bar)
{
    int64_t rank = 0;
    for (int row = 0; row < ranks->whole.rows; row++)
        rank += bar_rank_of_row(ranks, row, bar->length[row]);
    return rank;
}

int64_t bar_length_of_rank(const struct bar_ranks *ranks, int row, int64_t rank)
{
    const struct row_ranks *table = &ranks->rows[row];
    if (rank >= table->ways[table->last])
        return table->last + (rank - table->ways[table->last]) / table->step;
    int64_t low = 0;
    for (int64_t span = table->last; span > 1; span -= span / 2)
        low += table->ways[low + span / 2] <= rank ? span / 2 : 0;
    return low;
}

struct bar bar_of_rank(const struct bar_ranks *ranks, int64_t rank)
{
    struct bar bar = {.rows = ranks->whole.rows};
    for (int row = 0; row < bar.rows && rank > 0; row++) {
        bar.length[row] = bar_length_of_rank(ranks, row, rank);
        rank -= bar_rank_of_row(ranks, row, bar.length[row]);
    }
    return bar;
}
