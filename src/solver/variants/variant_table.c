/* An entry is written once and nothing moves, and a reader ignores any level above the one that it
 * asks about. So one atomic count of the levels is all that threads must agree on. */
#include "solver/variants/variant_table.h"

#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "solver/common/stable_array.h"
#include "solver/variants/variant_rows.h"

/* An entry is 0 for none, or one more than an i or a k. A pick's i always fits: see
 * most_picked_i(). A declared i may not, and the entry then counts from here to its place among the
 * declarations. */
enum { FIRST_DECLARED_ENTRY = UINT16_MAX + 1 - GAME_MAX_DECLARATIONS };
_Static_assert(VARIANT_TABLE_MAX_K + 3 + GAME_MAX_DECLARATIONS < FIRST_DECLARED_ENTRY,
               "every pick must fit an entry");

/* What is known of level x, of column x and of row x. Only the least of each kind is kept. */
struct level_record {
    uint16_t *i_by_row; /* in the level, of the P-position with the least q */
    uint16_t *row_by_i; /* in the level */
    int32_t row_count, i_count;
    int32_t stop, top; /* the least s with (x, s, s) P, and c <= x with (c, c, c) P; or ABSENT */
    _Atomic uint16_t *column; /* by row, the i of the P-position with the least level */
    _Atomic int32_t cap;      /* the least c with (c, c, x) P, or 0 */
};

enum { ABSENT = INT32_MAX };

/* This many columns are woven into one block, row by row. A level then writes nearly in order. */
enum { BLOCK_COLUMNS = 16 };

/* One game: with the pass still to come, or without. */
struct stage_table {
    const struct variant_rows *rows;
    struct stable_array records;
    int32_t record_count;
};

struct variant_table {
    struct arena arena;
    struct variant_rows *rows;
    int64_t last_row;
    struct stage_table stages[2]; /* by game_has_unused_pass() */
    _Atomic int64_t level;
};

/* Below a pick (n, q, r), each level from 1 to n - 1 has a reason not to be P: one of the q + r
 * bites in the shorter rows, the pass, or a declaration. doc/variants.md has the proof. */
static double most_picked_i(double k, size_t declaration_count)
{
    return k + 2 + (double)declaration_count;
}

/* The sum of min(x, most) over x from 0 to `last`, or a little more. */
static double sum_up_to(double last, double most)
{
    most = fmin(most, last);
    return most * (last + 1 - (most - 1) / 2);
}

/* The most entries that one stage has up to a level, in the rows up to k. */
static double most_entries(const struct game *game, int64_t level, double k)
{
    const struct declarations declared = game_declarations_to(game, level);
    const double levels = (double)level + 1;
    const double in_columns = sum_up_to(levels + 2 * BLOCK_COLUMNS, k + BLOCK_COLUMNS);
    const double by_row = sum_up_to(levels, k + 1);
    /* A pick has i <= n - k too, and so i is at most half of most_picked_i(n). */
    double by_i = sum_up_to(levels, 2 * k) / 2 + levels * (most_picked_i(0, declared.count) + 1);
    for (size_t at = 0; at < declared.count; at++)
        by_i += declared.list[at].is_p ? (double)declared.list[at].at.i : 0;
    return in_columns + by_row + by_i;
}

enum status variant_table_admit(const struct game *game, struct demand demand, double *bytes,
                                struct cause *cause)
{
    const double k = (double)min_i64(demand.k, demand.level);
    /* Half of a stable array may be empty, and its chunks may leave as much again of the arena. */
    const double stage =
        most_entries(game, demand.level, k) * sizeof(uint16_t) +
        ((double)demand.level + 1) * (4 * sizeof(struct level_record) + CACHE_LINE);
    /* A block that does not fit leaves the end of a slab unused. */
    const double slab_ends = 32 * (k + 1) * BLOCK_COLUMNS * sizeof(uint16_t);
    *bytes = (game_has_unused_pass(game) ? 2 : 1) * ARENA_GROWTH * stage + slab_ends +
             variant_rows_bytes(game, demand);
    if (demand.level > VARIANT_MAX_LEVEL)
        return variant_refuse(demand, *bytes, "level", VARIANT_MAX_LEVEL, cause);
    if (k > VARIANT_TABLE_MAX_K)
        return variant_refuse(demand, *bytes, "k =", VARIANT_TABLE_MAX_K, cause);
    return STATUS_OK;
}

/* Growing */

static struct level_record *record_at(const struct stage_table *stage, int64_t index)
{
    return stable_array_at(&stage->records, index);
}

static _Atomic uint16_t *column_entry(const struct level_record *record, int64_t r)
{
    return record->column + r * BLOCK_COLUMNS;
}

static uint16_t entry_of_i(const struct variant_rows *rows, struct p_position p)
{
    const struct position at = position_of_rows(rows->level, p.q, p.r);
    if (at.i + 1 < FIRST_DECLARED_ENTRY)
        return (uint16_t)(at.i + 1);
    const struct declaration *first = game_declarations(&rows->game).list;
    return (uint16_t)(FIRST_DECLARED_ENTRY + (game_declaration_at(&rows->game, at) - first));
}

/* Makes the empty record of the level that the rows have just solved. NULL if out of memory. */
static struct level_record *add_record(struct variant_table *table, struct stage_table *stage)
{
    const struct variant_rows *rows = stage->rows;
    const int32_t n = rows->level;
    int32_t row_count = 0, i_count = 0;
    for (size_t at = 0; at < rows->found_count; at++) {
        row_count = rows->found[at].r + 1;
        i_count = max_int(i_count, n - rows->found[at].q + 1);
    }
    if (!stable_array_reserve(&stage->records, &table->arena, n + 1))
        return NULL;
    const bool starts_block = n % BLOCK_COLUMNS == 0;
    const int64_t block_rows = starts_block ? min_i64(n + BLOCK_COLUMNS, table->last_row + 1) : 0;
    const int64_t count = block_rows * BLOCK_COLUMNS + row_count + i_count;
    uint16_t *entries = arena_keep(&table->arena, (size_t)count * sizeof *entries);
    if (!entries)
        return NULL;
    struct level_record *record = record_at(stage, stage->record_count++);
    *record = (struct level_record){
        .i_by_row = entries + block_rows * BLOCK_COLUMNS,
        .row_by_i = entries + block_rows * BLOCK_COLUMNS + row_count,
        .row_count = row_count,
        .i_count = i_count,
        .stop = ABSENT,
        .top = rows->top,
        .column = starts_block ? (_Atomic uint16_t *)entries : record_at(stage, n - 1)->column + 1,
    };
    return record;
}

/* False if out of memory. */
static bool keep_level(struct variant_table *table, struct stage_table *stage)
{
    const struct variant_rows *rows = stage->rows;
    if (!rows || stage->record_count > rows->level)
        return true;
    struct level_record *level = add_record(table, stage);
    if (!level)
        return false;
    const int32_t n = rows->level;
    /* From the top down, so that the least is written last. */
    for (size_t at = rows->found_count; at > 0; at--) {
        const struct p_position *p = &rows->found[at - 1];
        const uint16_t entry = entry_of_i(rows, *p);
        level->i_by_row[p->r] = entry;
        level->row_by_i[n - p->q] = (uint16_t)(p->r + 1);
        _Atomic uint16_t *in_column = column_entry(record_at(stage, p->q), p->r);
        if (atomic_load_explicit(in_column, memory_order_relaxed) == 0)
            atomic_store_explicit(in_column, entry, memory_order_relaxed);
        if (p->q == p->r)
            level->stop = p->r;
        if (p->q == n && record_at(stage, p->r)->cap == 0)
            record_at(stage, p->r)->cap = n;
    }
    return true;
}

/* Keeps what the rows have last solved, unless it is kept already. */
static bool catch_up(struct variant_table *table)
{
    if (!keep_level(table, &table->stages[false]) || !keep_level(table, &table->stages[true]))
        return false;
    table->level = table->rows->level;
    return true;
}

enum status variant_table_grow(struct variant_table *table, int64_t level, struct cause *cause)
{
    const double deadline = clock_seconds() + VARIANT_BLOCK_SECONDS;
    arena_forget_failure(&table->arena);
    while (catch_up(table) && table->level < level && clock_seconds() < deadline &&
           variant_rows_step(table->rows))
        continue;
    return arena_status(&table->arena, cause);
}

enum status variant_table_new(const struct game *game, int64_t last_row, struct budget *budget,
                              struct variant_table **table, struct cause *cause)
{
    struct variant_table *made = *table = calloc(1, sizeof *made);
    if (!made)
        return failure_no_memory(cause);
    arena_init(&made->arena, budget);
    made->last_row = last_row;
    made->rows = variant_rows_new(game, last_row, &made->arena);
    for (const struct variant_rows *rows = made->rows; rows; rows = rows->after_pass)
        made->stages[game_has_unused_pass(&rows->game)] =
            (struct stage_table){rows, .records.item_size = sizeof(struct level_record)};
    if (made->rows && catch_up(made))
        return STATUS_OK;
    const enum status status = arena_status(&made->arena, cause);
    variant_table_free(made);
    *table = NULL;
    return status;
}

void variant_table_free(struct variant_table *table)
{
    if (!table)
        return;
    variant_rows_free(table->rows);
    arena_free(&table->arena);
    free(table);
}

/* Reading */

int64_t variant_table_level(const struct variant_table *table)
{
    return table->level;
}

static const struct level_record *record_of(const struct variant_table *table,
                                            const struct game *game, int64_t index)
{
    return record_at(&table->stages[game_has_unused_pass(game)], index);
}

/* The entry is not 0. */
static int64_t i_of_entry(const struct game *game, uint16_t entry)
{
    if (entry < FIRST_DECLARED_ENTRY)
        return entry - 1;
    return game_declarations(game).list[entry - FIRST_DECLARED_ENTRY].at.i;
}

static int64_t if_below(int64_t value, int64_t bound)
{
    return value < bound ? value : TABLE_NONE;
}

int64_t variant_table_level_of(const struct variant_table *table, const struct game *game,
                               int64_t n, int64_t q, int64_t r)
{
    const uint16_t entry =
        atomic_load_explicit(column_entry(record_of(table, game, q), r), memory_order_relaxed);
    return entry ? if_below(q + i_of_entry(game, entry), n + 1) : TABLE_NONE;
}

static inline int64_t pick_of(const struct level_record *level, const struct game *game, int64_t n,
                              int64_t r)
{
    const uint16_t entry = r < level->row_count ? level->i_by_row[r] : 0;
    return entry ? n - i_of_entry(game, entry) : TABLE_NONE;
}

int64_t variant_table_pick(const struct variant_table *table, const struct game *game, int64_t n,
                           int64_t r)
{
    return pick_of(record_of(table, game, n), game, n, r);
}

struct deepest_cuts variant_table_cuts(const struct variant_table *table, const struct game *game,
                                       int64_t n, int64_t q, int64_t r)
{
    const struct level_record *level = record_of(table, game, n);
    const int64_t l = variant_table_level_of(table, game, n, q, r);
    const int32_t cap = record_of(table, game, r)->cap;
    const uint16_t row_entry = n - q < level->i_count ? level->row_by_i[n - q] : 0;
    return (struct deepest_cuts){
        .l = l,
        .length[MOVE_1] = if_below(l, n),
        .length[MOVE_2] = if_below(pick_of(level, game, n, r), q),
        .length[MOVE_3] = cap ? if_below(cap, q) : TABLE_NONE,
        .length[MOVE_4] = row_entry ? if_below(row_entry - 1, r) : TABLE_NONE,
        .length[MOVE_5] = if_below(level->stop, r),
        .length[MOVE_6] = if_below(level->top, r),
    };
}
