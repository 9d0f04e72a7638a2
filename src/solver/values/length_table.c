#include "solver/values/length_table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "game/quantity.h"
#include "solver/values/blocks.h"
#include "solver/values/length_level.h"

static const double STEP_SECONDS = 0.01;

struct length_table {
    struct length_store store;
    struct arena arena;
    _Atomic int level;
    bool has_overflowed;
};

/* The bytes of a stage's arrays, in the order in which they lie. */
struct stage_layout {
    size_t column_peaks, row_peaks, pillars, picks, owners, total;
};

static struct stage_layout stage_layout(int n, int last_row)
{
    const int rows = min_int(n, last_row) + 1;
    struct stage_layout layout = {.column_peaks = peaks_bytes(rows - 1),
                                  .row_peaks = n <= last_row ? peaks_bytes(LENGTH_MAX_LEVEL) : 0,
                                  .pillars = (size_t)rows * sizeof(struct pillar),
                                  .picks = (size_t)rows * sizeof(uint16_t),
                                  .owners = ((size_t)rows + 1) * sizeof(uint16_t)};
    layout.total =
        layout.column_peaks + layout.row_peaks + layout.pillars + layout.picks + layout.owners;
    return layout;
}

static const size_t STAGES_BYTES = (LENGTH_MAX_LEVEL + 1) * sizeof(struct length_stage);

double length_table_bytes(int level, int last_row)
{
    double bytes = (double)(STAGES_BYTES + 3 * peaks_bytes(LENGTH_MAX_LEVEL));
    for (int n = 0; n <= level; n++)
        bytes += (double)(stage_layout(n, last_row).total + CACHE_LINE);
    /* The arena holds up to an eighth in reserve, and leaves the ends of its slabs unused. */
    return 1.03 * bytes + fmin(bytes / 8, 34e6);
}

static bool add_stage(struct length_table *table, int n)
{
    const struct stage_layout layout = stage_layout(n, table->store.last_row);
    char *block = arena_keep(&table->arena, layout.total);
    if (!block)
        return false;
    struct length_stage *stage = &table->store.stages[n];
    stage->column_peaks = block_cut(&block, layout.column_peaks);
    stage->row_peaks = block_cut(&block, layout.row_peaks);
    stage->pillars = block_cut(&block, layout.pillars);
    stage->picks = memset(block_cut(&block, layout.picks), 0xFF, layout.picks);
    stage->owners = memset(block_cut(&block, layout.owners), 0xFF, layout.owners);
    stage->stop = ABSENT;
    stage->cap = ABSENT;
    stage->lowest_open = n;
    return true;
}

enum status length_table_new(int last_row, struct budget *budget, struct length_table **table,
                             struct cause *cause)
{
    struct length_table *made = calloc(1, sizeof *made);
    if (!made)
        return failure_no_memory(cause);
    arena_init(&made->arena, budget);
    struct length_store *store = &made->store;
    store->last_row = last_row;
    store->cap_peaks = arena_keep(&made->arena, peaks_bytes(LENGTH_MAX_LEVEL));
    store->stop_peaks = arena_keep(&made->arena, peaks_bytes(LENGTH_MAX_LEVEL));
    store->level_peaks = arena_keep(&made->arena, peaks_bytes(LENGTH_MAX_LEVEL));
    store->stages = arena_keep(&made->arena, STAGES_BYTES);
    if (store->stages)
        add_stage(made, 0);
    const enum status status = arena_status(&made->arena, cause);
    if (status == STATUS_OK)
        *table = made;
    else
        length_table_free(made);
    return status;
}

void length_table_free(struct length_table *table)
{
    if (!table)
        return;
    arena_free(&table->arena);
    free(table);
}

int length_table_last_row(const struct length_table *table)
{
    return table->store.last_row;
}

enum status length_table_grow(struct length_table *table, int level, struct cause *cause)
{
    arena_forget_failure(&table->arena);
    const double deadline = clock_seconds() + STEP_SECONDS;
    for (int n = table->level + 1; n <= level; n++) {
        if (!table->has_overflowed && !add_stage(table, n))
            return arena_status(&table->arena, cause);
        table->has_overflowed = table->has_overflowed || !length_solve_level(&table->store, n);
        if (table->has_overflowed)
            return failure(cause, STATUS_LIMIT, "a game on level %d is too long to count", n);
        table->level = n;
        if (clock_seconds() >= deadline)
            break;
    }
    return STATUS_OK;
}

int length_table_level(const struct length_table *table)
{
    return table->level;
}

int64_t length_table_length(const struct length_table *table, struct position at)
{
    if (position_level(at) == 0 || position_level(at) > table->level)
        return VALUE_NONE;
    const int r = (int)at.k, q = r + (int)at.j, p = q + (int)at.i;
    const int reply = shortest_reply(&table->store, p, q, r, 0);
    return reply == ABSENT ? pillar_at(&table->store, q, r)->length : reply + 1;
}
