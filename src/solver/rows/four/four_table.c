/* Keeps every page of a four-row sweep. */
#include "solver/rows/four/four_rows.h"

#include <stdlib.h>

#include "base/integer.h"
#include "solver/rows/four/four_sweep.h"

struct four_table {
    struct arena arena;
    struct four_sweep *sweep;
    struct pick_page *pages[FOUR_MAX_LEVEL / PASS_LEVELS + 1]; /* by pass and then group */
};

static int64_t ceiling(int64_t level)
{
    (void)level;
    return FOUR_MAX_LEVEL;
}

static double table_bytes(const struct bar *whole)
{
    return four_sweep_bytes(whole) + four_pages_bytes(whole, 0);
}

static bool keep_page(void *context, int pass, int group, struct pick_page page,
                      const int64_t level_counts[PASS_LEVELS])
{
    (void)level_counts;
    struct four_table *table = context;
    if (group == 0)
        table->pages[pass] = arena_keep(
            &table->arena, (size_t)four_sweep_group_count(table->sweep, pass) * sizeof page);
    if (!table->pages[pass] || !page_keep(&page, &table->arena))
        return false;
    table->pages[pass][group] = page;
    return true;
}

static enum status open_table(const struct bar *whole, struct budget *budget,
                              const struct rows_tuning *tuning, void **opened, struct cause *cause)
{
    struct four_table *table = *opened = calloc(1, sizeof *table);
    if (!table)
        return failure_no_memory(cause);
    arena_init(&table->arena, budget);
    table->sweep = four_sweep_new(
        whole, &(struct page_recorder){table, keep_page, &table->arena, false}, tuning);
    return arena_status(&table->arena, cause);
}

static void free_table(void *state)
{
    struct four_table *table = state;
    four_sweep_free(table->sweep);
    arena_free(&table->arena);
    free(table);
}

static enum status advance(void *table, int64_t level, struct cause *cause)
{
    return four_sweep_advance(((struct four_table *)table)->sweep, level, cause);
}

static int64_t solved_level(const void *table)
{
    return four_sweep_level(((const struct four_table *)table)->sweep);
}

static double share_done(const void *table, int64_t level)
{
    return four_sweep_share(((const struct four_table *)table)->sweep, level);
}

static const struct pick_page *page_of(const struct four_table *table, int64_t level, int64_t s)
{
    return &table->pages[level / PASS_LEVELS][s / GROUP_SLABS];
}

static bool is_p(const void *table, const struct bar *bar)
{
    const int64_t p = bar->length[0], q = bar->length[1], r = bar->length[2], s = bar->length[3];
    return p > 0 && page_pick(page_of(table, p, s), p, r, s) == q;
}

/* The levels lie within one pass. */
static void visit_page(const struct pick_page *page, int slab, struct level_span levels,
                       top_rows_visitor *visit, void *context)
{
    const int64_t base = levels.first - levels.first % PASS_LEVELS;
    const uint64_t before = (UINT64_C(1) << (levels.first - base)) - 1;
    const uint64_t wanted = UINT64_MAX >> (base + PASS_LEVELS - 1 - levels.last) & ~before;
    for (int64_t r = page->first_r; r < page->first_r + page->r_count; r++) {
        const struct pick_record record = page_record(page, r, slab);
        uint64_t left = record.levels & wanted;
        for (int place = __builtin_popcountll(record.levels & before); left; left &= left - 1)
            visit(context, base + __builtin_ctzll(left), record_column(&record, place++), r);
    }
}

static void visit_table(const void *table, const struct bar *below, struct level_span levels,
                        top_rows_visitor *visit, void *context)
{
    const int64_t s = below->length[0];
    for (int64_t first = max_i64(levels.first, s); first <= levels.last;) {
        const int64_t last = min_i64(first | (PASS_LEVELS - 1), levels.last);
        visit_page(page_of(table, first, s), (int)(s % GROUP_SLABS),
                   (struct level_span){first, last}, visit, context);
        first = last + 1;
    }
}

const struct box_table_kind four_row_table = {
    .positions_per_second = 8e10,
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
