#include "solver/answers/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "solver/sweep/slots.h"
#include "solver/sweep/sweep.h"

enum { NO_ROW = INT32_MAX };

/* Its openings, half a fate and a share of a pattern, in arrays that may be half empty. */
enum { BYTES_PER_LEVEL = 64 };

struct fate {
    struct settled_row row;
    int32_t last_level;   /* the slots hold the row's picks up to this level */
    int32_t regular_from; /* from this column on, it and all lower rows follow their patterns */
};

/* The rows in which a level picks j = 0 and i = 0, or NO_ROW. */
struct opening_rows {
    int32_t stop, cap;
};

struct table {
    struct arena arena;
    struct sweep *sweep;
    bool has_slots;
    struct slots slots;
    struct stable_array openings; /* by level */
    struct stable_array fates;
    /* How much of the arrays is filled, and how much of that readers have been told of. */
    int64_t last_level, fate_count;
    _Atomic int64_t level, settled;
    _Atomic int64_t stray; /* no pattern has an i further than this from the flat line */
};

/* Growing. Once something cannot be kept, nothing after it is. */

static void keep_openings(void *context, const struct level_summary *summary)
{
    struct table *table = context;
    if (summary->level != table->last_level + 1 ||
        !stable_array_reserve(&table->openings, &table->arena, summary->level + 1))
        return;
    struct opening_rows *rows = stable_array_at(&table->openings, ++table->last_level);
    *rows = (struct opening_rows){NO_ROW, NO_ROW};
    for (size_t at = 0; at < summary->opening_count; at++) {
        const struct move *opening = &summary->openings[at];
        *(opening->type == MOVE_5 ? &rows->stop : &rows->cap) = (int32_t)opening->to.k;
    }
}

static void keep_fate(void *context, const struct settled_row *row)
{
    struct table *table = context;
    if (row->k != table->fate_count || table->last_level != sweep_level(table->sweep) ||
        !stable_array_reserve(&table->fates, &table->arena, row->k + 1))
        return;
    struct fate *fate = stable_array_at(&table->fates, row->k);
    const struct fate *below = row->k > 0 ? stable_array_at(&table->fates, row->k - 1) : NULL;
    *fate = (struct fate){*row, (int32_t)table->last_level,
                          (int32_t)max_i64(row->k + row->from_j, below ? below->regular_from : 0)};
    if (row->period > 0) {
        const size_t bytes = (size_t)row->period * sizeof *row->pattern;
        int32_t *pattern = arena_keep(&table->arena, bytes);
        if (!pattern)
            return;
        fate->row.pattern = memcpy(pattern, row->pattern, bytes);
    }
    const int64_t flat = (int64_t)flat_i((double)row->k);
    for (int32_t step = 0; step < row->period; step++)
        table->stray = max_i64(table->stray, llabs(row->pattern[step] - flat) + 1);
    table->fate_count++;
}

static enum status make_table(const struct tuning *tuning, struct budget *budget, bool has_slots,
                              struct table **table, struct cause *cause)
{
    struct table *made = *table = calloc(1, sizeof *made);
    if (!made)
        return failure_no_memory(cause);
    arena_init(&made->arena, budget);
    made->has_slots = has_slots;
    slots_init(&made->slots, &made->arena, tuning->slot_reach);
    made->openings.item_size = sizeof(struct opening_rows);
    made->fates.item_size = sizeof(struct fate);
    const struct sweep_recorder recorder = {.context = made,
                                            .level = keep_openings,
                                            .settled = keep_fate,
                                            .slots = has_slots ? &made->slots : NULL};
    const enum status status = sweep_new_tuned(tuning, budget, &recorder, &made->sweep, cause);
    if (status != STATUS_OK) {
        table_free(made);
        *table = NULL;
        return status;
    }
    sweep_foresee(made->sweep, (struct demand){EVERY_LEVEL, EVERY_LEVEL});
    return STATUS_OK;
}

enum status table_new_tuned(const struct tuning *tuning, struct budget *budget,
                            struct table **table, struct cause *cause)
{
    return make_table(tuning, budget, true, table, cause);
}

enum status table_new(struct budget *budget, int threads, struct table **table, struct cause *cause)
{
    const struct tuning tuning = tuning_default(threads);
    return make_table(&tuning, budget, true, table, cause);
}

enum status table_new_without_picks(struct budget *budget, int threads, struct table **table,
                                    struct cause *cause)
{
    const struct tuning tuning = tuning_default(threads);
    return make_table(&tuning, budget, false, table, cause);
}

void table_free(struct table *table)
{
    if (!table)
        return;
    sweep_free(table->sweep);
    arena_free(&table->arena);
    free(table);
}

double table_bytes(struct demand demand, bool has_picks)
{
    const int64_t levels = demand_levels(demand);
    return sweep_bytes_unforgetting(levels) + BYTES_PER_LEVEL * (double)levels +
           (has_picks ? slots_bytes(levels) : 0);
}

bool table_has_room(const struct table *table, struct demand demand)
{
    const struct budget *budget = table->arena.budget;
    return table_bytes(demand, table->has_slots) <= (double)(budget->used + budget_room(budget));
}

enum status table_grow(struct table *table, struct demand demand, struct cause *cause)
{
    if (arena_status(&table->arena, NULL) != STATUS_OK)
        sweep_recover(table->sweep, table->last_level, table->fate_count);
    const enum status status = sweep_advance(table->sweep, demand, cause);
    /* In this order: who sees a row as settled may read all its slots. */
    table->level = table->last_level;
    table->settled = table->fate_count;
    return status;
}

/* Reading */

int64_t table_level(const struct table *table)
{
    return table->level;
}

bool table_meets(const struct table *table, struct demand demand)
{
    return demand.level <= table->level || demand.k < table->settled;
}

static const struct fate *fate_of(const struct table *table, int64_t r)
{
    return r < table->settled ? stable_array_at(&table->fates, r) : NULL;
}

static int64_t at_most(int64_t n, int64_t level)
{
    return level <= n ? level : TABLE_NONE;
}

int64_t table_level_of(const struct table *table, int64_t n, int64_t q, int64_t r)
{
    if (q < r || q > n || n == 0)
        return TABLE_NONE;
    const struct fate *fate = fate_of(table, r);
    if (!fate || q - r < fate->row.from_j) {
        const int64_t level = slots_level(&table->slots, q, r);
        if (!fate || level != SLOT_NONE)
            return at_most(n, level);
    }
    /* The pattern also fills the holes that a row had when it settled. */
    if (fate->row.period == 0 || row_pattern_i(&fate->row, q - r) > n - q)
        return TABLE_NONE;
    return q + row_pattern_i(&fate->row, q - r);
}

/* The column that a row's pattern has at level n. */
static int64_t pattern_pick(const struct settled_row *row, int64_t n)
{
    for (int32_t step = 0; step < row->period; step++)
        if (row_pattern_i(row, n - row->pattern[step] - row->k) == row->pattern[step])
            return n - row->pattern[step];
    return TABLE_NONE;
}

static int64_t owner_among(const struct table *table, int64_t n, int64_t q, int64_t r,
                           struct row_range rows)
{
    for (int64_t row = max_i64(0, rows.first); row <= min_i64(r - 1, rows.last); row++)
        if (table_level_of(table, n, q, row) == n)
            return row;
    return TABLE_NONE;
}

int64_t table_owner(const struct table *table, int64_t n, int64_t q, int64_t r)
{
    const int64_t stray = table->stray + 1;
    const struct row_range patterns = {(int64_t)flat_row((double)(n - q - stray)),
                                       (int64_t)flat_row((double)(n - q + stray))};
    int64_t owner = owner_among(table, n, q, r, patterns);
    for (enum pick_line line = LINE_LOWER; line <= LINE_UPPER; line++)
        if (owner == TABLE_NONE && table->has_slots && n <= table->level)
            owner = owner_among(table, n, q, r, slots_rows_near(&table->slots, line, n, q));
    return owner;
}

int64_t table_stop(const struct table *table, int64_t n, int64_t r)
{
    /* Beyond the last level, the rows below r are settled, and those have all picked j = 0. */
    if (n == 0 || n > table->level)
        return TABLE_NONE;
    const struct opening_rows *rows = stable_array_at(&table->openings, n);
    return rows->stop != NO_ROW && rows->stop < r ? rows->stop : TABLE_NONE;
}

int64_t table_capped_row(const struct table *table, int64_t n)
{
    const struct opening_rows *rows = n > 0 ? stable_array_at(&table->openings, n) : NULL;
    return rows && rows->cap != NO_ROW ? rows->cap : TABLE_NONE;
}

bool table_is_regular(const struct table *table, struct position at)
{
    /* Every P-position has i <= k + 1, so none of this level lies in a lower column than this. */
    const int64_t least_column = position_level(at) - at.k - 1;
    return min_i64(at.j + at.k, least_column) >= fate_of(table, at.k)->regular_from;
}

int64_t table_pick(const struct table *table, int64_t n, int64_t r)
{
    if (r > n || n == 0)
        return TABLE_NONE;
    const struct fate *fate = fate_of(table, r);
    if (fate && (n > fate->last_level || !table->has_slots))
        return pattern_pick(&fate->row, n);
    return table_stop(table, n, r) == TABLE_NONE ? slots_pick(&table->slots, n, r) : TABLE_NONE;
}

int64_t table_cap(const struct table *table, int64_t n, int64_t r)
{
    if (r > n || n == 0)
        return TABLE_NONE;
    const struct fate *fate = fate_of(table, r);
    if (!fate)
        return at_most(n, slots_cap(&table->slots, r));
    return fate->row.period == 0 ? at_most(n, r + fate->row.from_j - 1) : TABLE_NONE;
}

bool table_row(const struct table *table, int64_t k, struct settled_row *row)
{
    const struct fate *fate = fate_of(table, k);
    if (fate)
        *row = fate->row;
    return fate != NULL;
}
