#include "solver/values/grundy_table.h"

#include <stdlib.h>

#include "game/quantity.h"
#include "solver/values/blocks.h"

_Static_assert(WINDOW_STEP % BAND_MAX_LANES == 0, "a window must begin where a strip does");

/* A value plus 1, or 0 until it is found. */
typedef _Atomic uint16_t value_cell;

struct grundy_table {
    struct grundy_window window;
    struct grundy_tuning tuning;
    struct arena arena;
    struct grundy_sweep *sweep; /* only while it is being solved */

    /* Readers may follow these once `found` is above 0. The cells go by slab, row, column and
     * level, so that those of a tile lie close together. */
    ptrdiff_t *slab_starts;
    value_cell *cells, *full_bars;

    _Atomic int level;
    _Atomic int64_t found;
};

static int slab_count(struct grundy_window window)
{
    return window.box.p / SLAB_LEVELS + 1;
}

/* How many cells a slab has below a row. */
static ptrdiff_t cells_below(struct bar_box slab, int row)
{
    return (ptrdiff_t)box_pillars_below(slab, row) * SLAB_LEVELS;
}

static ptrdiff_t slab_cell_count(struct grundy_window window, int slab)
{
    const struct bar_box box = slab_box(window.box, slab);
    return slab * SLAB_LEVELS >= window.first_level && box.r >= window.first_row
               ? cells_below(box, box.r + 1) - cells_below(box, window.first_row)
               : 0;
}

static size_t block_bytes(struct grundy_window window)
{
    ptrdiff_t cells = window.box.r + 1;
    for (int slab = 0; slab < slab_count(window); slab++)
        cells += slab_cell_count(window, slab);
    return (size_t)slab_count(window) * sizeof(ptrdiff_t) + (size_t)cells * sizeof(value_cell);
}

/* The index of the cell that a row has, or would have, in column 0 of a slab's first level. */
static inline ptrdiff_t row_start(const struct grundy_table *table, int slab, int row)
{
    return table->slab_starts[slab] + cells_below(slab_box(table->window.box, slab), row) -
           (ptrdiff_t)row * SLAB_LEVELS;
}

static void record(void *context, const struct finds *finds)
{
    const struct grundy_table *table = context;
    ptrdiff_t starts[BAND_MAX_LANES];
    for (int lane = 0; lane < table->tuning.kernel->lanes; lane++)
        starts[lane] = row_start(table, finds->level / SLAB_LEVELS, finds->row + lane) +
                       (ptrdiff_t)(finds->step - lane) * SLAB_LEVELS;
    value_cell *cells = table->cells;
    const int base = finds->value + 1;
    for (const struct find *find = finds->list, *end = find + finds->count; find < end; find++)
        atomic_store_explicit(&cells[starts[find->lane] + (find->step * SLAB_LEVELS + find->level)],
                              (uint16_t)(base + find->value), memory_order_relaxed);
}

static void record_full_bar(void *context, int level, int value)
{
    struct grundy_table *table = context;
    table->full_bars[level] = (uint16_t)(value + 1);
}

static struct grundy_job job_of(struct grundy_window window, struct grundy_table *table)
{
    return (struct grundy_job){window.box, GRUNDY_MAX_SQUARES, NONE_ABREAST,
                               .recorder = {.context = table,
                                            .first_slab = window.first_level / SLAB_LEVELS,
                                            .first_row = window.first_row,
                                            .record = record,
                                            .record_full_bar = record_full_bar}};
}

double grundy_table_kept_bytes(struct grundy_window window)
{
    return (double)block_bytes(window) + ARENA_SLACK;
}

double grundy_table_bytes(struct grundy_window window, const struct grundy_tuning *tuning)
{
    const struct grundy_job job = job_of(window, NULL);
    return grundy_table_kept_bytes(window) + grundy_sweep_bytes(&job, tuning);
}

struct grundy_table *grundy_table_new(struct grundy_window window,
                                      const struct grundy_tuning *tuning, struct budget *budget)
{
    struct grundy_table *table = malloc(sizeof *table);
    if (table) {
        *table = (struct grundy_table){.window = window, .tuning = *tuning};
        arena_init(&table->arena, budget);
    }
    return table;
}

void grundy_table_free(struct grundy_table *table)
{
    if (!table)
        return;
    grundy_sweep_free(table->sweep);
    arena_free(&table->arena);
    free(table);
}

struct grundy_window grundy_table_window(const struct grundy_table *table)
{
    return table->window;
}

void grundy_table_widen(struct grundy_table *table, struct grundy_window window)
{
    if (grundy_window_holds(window, table->window))
        table->window = window;
}

static enum status take_cells(struct grundy_table *table, struct cause *cause)
{
    const struct grundy_window window = table->window;
    arena_forget_failure(&table->arena);
    table->slab_starts = arena_keep(&table->arena, block_bytes(window));
    if (!table->slab_starts)
        return arena_status(&table->arena, cause);
    ptrdiff_t cells = 0;
    for (int slab = 0; slab < slab_count(window); slab++) {
        table->slab_starts[slab] =
            cells - cells_below(slab_box(window.box, slab), window.first_row);
        cells += slab_cell_count(window, slab);
    }
    table->cells = (value_cell *)(table->slab_starts + slab_count(window));
    table->full_bars = table->cells + cells;
    return STATUS_OK;
}

enum status grundy_table_advance(struct grundy_table *table, struct cause *cause)
{
    const struct grundy_job job = job_of(table->window, table);
    if (table->level == job.box.p)
        return STATUS_OK;
    enum status status = table->cells ? STATUS_OK : take_cells(table, cause);
    if (status == STATUS_OK && !table->sweep)
        status = grundy_sweep_new(&job, &table->tuning, table->arena.budget, &table->sweep, cause);
    if (status != STATUS_OK)
        return status;

    grundy_sweep_advance(table->sweep);
    const int level = max_int(0, grundy_sweep_level(table->sweep));
    table->found = grundy_sweep_headway(table->sweep).reached;
    if (level == job.box.p) {
        grundy_sweep_free(table->sweep);
        table->sweep = NULL;
    }
    table->level = level;
    return STATUS_OK;
}

int grundy_table_level(const struct grundy_table *table)
{
    return table->level;
}

struct headway grundy_table_headway(const struct grundy_table *table)
{
    return headway_steady("position", table->found, box_volume(table->window.box));
}

int64_t grundy_table_value(const struct grundy_table *table, struct position at)
{
    if (table->found == 0)
        return VALUE_NONE;
    const int r = (int)at.k, q = r + (int)at.j, p = q + (int)at.i;
    const int stored = p == r ? table->full_bars[r]
                              : table->cells[row_start(table, p / SLAB_LEVELS, r) +
                                             (q * SLAB_LEVELS + p % SLAB_LEVELS)];
    return stored ? stored - 1 : VALUE_NONE;
}
