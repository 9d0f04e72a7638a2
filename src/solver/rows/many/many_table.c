/* Keeps the rank of every P-position of a shadow sweep. */
#include "solver/rows/many/many_rows.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/integer.h"
#include "solver/rows/box_size.h"
#include "solver/rows/many/rank_list.h"
#include "solver/rows/many/shadow_sweep.h"

struct many_table {
    struct arena arena;
    struct shadow_sweep *sweep;
    double step_seconds;
    struct rank_list list;
    _Atomic int64_t level, rank;
};

/* The tables of ranks reach this far from the start. */
static int64_t ceiling(int64_t level)
{
    return level + level / 8 + 512;
}

static double table_bytes(const struct bar *whole)
{
    const double spare_ranks = (double)(ceiling(whole->length[0]) - whole->length[0]) * whole->rows;
    return shadow_sweep_bytes(whole) + spare_ranks * sizeof(int64_t) +
           rank_list_bytes(box_p_positions(whole), box_positions(whole), (double)whole->length[0]);
}

static enum status open_table(const struct bar *whole, struct budget *budget,
                              const struct rows_tuning *tuning, void **opened, struct cause *cause)
{
    struct many_table *table = *opened = calloc(1, sizeof *table);
    if (!table)
        return failure_no_memory(cause);
    arena_init(&table->arena, budget);
    table->step_seconds = tuning->step_seconds;
    rank_list_init(&table->list);
    return shadow_sweep_new(whole, budget, tuning, &table->sweep, cause);
}

static void free_table(void *state)
{
    struct many_table *table = state;
    shadow_sweep_free(table->sweep);
    arena_free(&table->arena);
    free(table);
}

static enum status advance(void *state, int64_t level, struct cause *cause)
{
    struct many_table *table = state;
    const double deadline = clock_seconds() + table->step_seconds;
    do {
        struct found_ranks found;
        const enum status status = shadow_sweep_step(table->sweep, level, &found, cause);
        if (status != STATUS_OK)
            return status;
        if (!rank_list_add(&table->list, &table->arena, found.start, found.offsets, found.count))
            return arena_status(&table->arena, cause);
        if (shadow_sweep_level(table->sweep) > table->level) {
            rank_list_publish(&table->list);
            table->level = shadow_sweep_level(table->sweep);
        }
    } while (table->level < level && clock_seconds() < deadline);
    table->rank = shadow_sweep_rank(table->sweep);
    return STATUS_OK;
}

static int64_t solved_level(const void *table)
{
    return ((const struct many_table *)table)->level;
}

static double share_done(const void *state, int64_t level)
{
    const struct many_table *table = state;
    const struct bar part = bar_cut(&shadow_sweep_ranks(table->sweep)->whole, level);
    const double share = (double)table->rank / box_positions(&part);
    return table->level >= level || share > 1 ? 1 : share;
}

static bool is_p(const void *state, const struct bar *bar)
{
    const struct many_table *table = state;
    const int64_t rank = bar_rank(shadow_sweep_ranks(table->sweep), bar);
    struct rank_cursor cursor = rank_cursor_new(&table->list);
    return rank_cursor_seek(&cursor, rank) == rank;
}

/* Goes by turns to the next P bar, and from there to the next bar with the right rows below. So it
 * takes about as long as there are of the rarer kind. */
static void visit_table(const void *state, const struct bar *below, struct level_span levels,
                        top_rows_visitor *visit, void *context)
{
    const struct many_table *table = state;
    const struct bar_ranks *ranks = shadow_sweep_ranks(table->sweep);
    const int64_t s = below->length[0], *limit = ranks->whole.length;
    int64_t rank_below = 0;
    for (int row = 0; row < bar_height(below); row++)
        rank_below += bar_rank_of_row(ranks, 3 + row, below->length[row]);

    struct rank_cursor cursor = rank_cursor_new(&table->list);
    for (int64_t p = max_i64(levels.first, s); p <= levels.last; p++) {
        for (int64_t q = s; q <= min_i64(p, limit[1]); q++) {
            const int64_t start =
                bar_rank_of_row(ranks, 0, p) + bar_rank_of_row(ranks, 1, q) + rank_below;
            const int64_t last = bar_rank_of_row(ranks, 2, min_i64(q, limit[2]));
            for (int64_t r = s; r <= min_i64(q, limit[2]); r++) {
                const int64_t next =
                    rank_cursor_seek(&cursor, start + bar_rank_of_row(ranks, 2, r)) - start;
                if (next > last)
                    break;
                r = bar_length_of_rank(ranks, 2, next);
                if (next == bar_rank_of_row(ranks, 2, r))
                    visit(context, p, q, r);
            }
        }
    }
}

const struct box_table_kind many_row_table = {
    .positions_per_second = 4e9,
    .ceiling = ceiling,
    .bytes = table_bytes,
    .open = open_table,
    .free = free_table,
    .advance = advance,
    .solved_level = solved_level,
    .share_done = share_done,
    .is_p = is_p,
    .visit = visit_table,
};
