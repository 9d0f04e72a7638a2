#include "solver/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "solver/slots.h"
#include "solver/sweep.h"

struct fate {
    struct settled_row row;
    int64_t last_level; /* no slot of the row holds a later level */
};

struct table {
    struct memory memory;
    struct sweep *sweep;
    struct slots slots;
    struct shelf fates;
    int64_t fate_count;
    /* What readers may rely on. */
    _Atomic int64_t level, settled;
};

static void keep_fate(void *context, const struct settled_row *row)
{
    struct table *table = context;
    if (table->fate_count != row->k || !shelf_reserve(&table->fates, &table->memory, row->k + 1))
        return;
    struct fate *fate = shelf_at(&table->fates, row->k);
    *fate = (struct fate){*row, sweep_level(table->sweep)};
    if (row->period > 0) {
        const size_t bytes = (size_t)row->period * sizeof *row->pattern;
        int32_t *pattern = memory_take(&table->memory, bytes);
        if (!pattern)
            return;
        fate->row.pattern = memcpy(pattern, row->pattern, bytes);
    }
    table->fate_count++;
}

enum status table_new(struct budget *budget, int threads, struct table **table, struct cause *cause)
{
    struct table *made = *table = calloc(1, sizeof *made);
    if (!made)
        return failure_no_memory(cause);
    made->memory.budget = budget;
    made->fates.item_size = sizeof(struct fate);
    slots_init(&made->slots, &made->memory, SLOT_REACH);
    const struct sweep_options options = {
        .budget = budget,
        .threads = threads,
        .recorder = {.context = made, .settled = keep_fate, .slots = &made->slots}};
    const enum status status = sweep_new(&options, &made->sweep, cause);
    if (status != STATUS_OK) {
        table_free(made);
        *table = NULL;
    }
    return status;
}

void table_free(struct table *table)
{
    if (!table)
        return;
    sweep_free(table->sweep);
    for (int64_t k = 0; k < table->fate_count; k++) {
        const struct fate *fate = shelf_at(&table->fates, k);
        memory_give_back(&table->memory, (void *)fate->row.pattern,
                         (size_t)fate->row.period * sizeof *fate->row.pattern);
    }
    shelf_free(&table->fates, &table->memory);
    slots_free(&table->slots);
    free(table);
}

enum status table_admit(const struct table *table, struct demand demand, struct cause *cause)
{
    if (table_meets(table, demand))
        return STATUS_OK;
    const double levels = (double)demand_levels(demand);
    return demand_admit(demand, table->memory.budget, 0.091 * levels * levels + 200 * levels + 4e5,
                        cause);
}

enum status table_grow(struct table *table, struct demand demand, struct cause *cause)
{
    if (table->memory.status != STATUS_OK)
        return memory_status(&table->memory, cause);
    const enum status status = sweep_advance(table->sweep, demand, cause);
    table->level = sweep_level(table->sweep);
    table->settled = table->fate_count;
    return status != STATUS_OK ? status : memory_status(&table->memory, cause);
}

enum status table_solve(struct table *table, struct demand demand, struct cause *cause)
{
    enum status status = table_admit(table, demand, cause);
    while (status == STATUS_OK && !table_meets(table, demand))
        status = table_grow(table, demand, cause);
    return status;
}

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
    return r < table->settled ? shelf_at(&table->fates, r) : NULL;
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
    if (!fate || q - r < fate->row.from_j)
        return at_most(n, slots_level(&table->slots, q, r));
    if (fate->row.period == 0)
        return TABLE_NONE;
    const int64_t i = fate->row.pattern[(q - r - fate->row.from_j) % fate->row.period];
    return i <= n - q ? q + i : TABLE_NONE;
}

int64_t table_pick(const struct table *table, int64_t n, int64_t r)
{
    if (r > n || n == 0)
        return TABLE_NONE;
    const struct fate *fate = fate_of(table, r);
    if (fate) {
        for (int32_t phase = 0; phase < fate->row.period; phase++) {
            const int64_t q = n - fate->row.pattern[phase];
            const int64_t along = q - r - fate->row.from_j;
            if (along >= 0 && (fate->row.period == 1 || along % fate->row.period == phase))
                return q;
        }
        if (n > fate->last_level)
            return TABLE_NONE;
    }
    return slots_pick(&table->slots, n, r);
}

int64_t table_cap(const struct table *table, int64_t n, int64_t r)
{
    return r > n || n == 0 ? TABLE_NONE : at_most(n, slots_cap(&table->slots, r));
}

bool table_row(const struct table *table, int64_t k, struct settled_row *row)
{
    const struct fate *fate = fate_of(table, k);
    if (fate)
        *row = fate->row;
    return fate != NULL;
}
