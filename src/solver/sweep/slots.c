#include "solver/sweep/slots.h"

#include <stdlib.h>

#include "base/integer.h"

enum {
    /* How far past the ends of the lines there are slots, in rows and in columns. */
    SPARE = 64,
    SETTLING_COLUMNS = 2 * BAND_SIZE,
    PAGE_BYTES = 4096,
};

struct escape {
    const struct escape *next;
    int64_t n, q, r;
};

void slots_init(struct slots *slots, struct arena *arena, int reach)
{
    *slots = (struct slots){
        .arena = arena, .reach = reach, .blocks = {.item_size = sizeof(struct slot_block)}};
}

/* Making room */

/* The rows that need slots by level n, in whole blocks. */
static int64_t rows_at_level(int64_t n)
{
    return min_i64((int64_t)top_row((double)n) + SPARE, n + SLOT_ROWS) / SLOT_ROWS * SLOT_ROWS;
}

/* A row joins the flat line near column r sqrt 2, and picks on until it is settled. */
static int64_t columns_of_block(int64_t first_row)
{
    return (int64_t)(OPEN_SHARE * (double)first_row) + SPARE + SETTLING_COLUMNS;
}

double slots_bytes(int64_t level)
{
    const int64_t rows = rows_at_level(min_i64(level, INT64_MAX / 2));
    const double on_shelf = 2.0 * sizeof(struct slot_block) / SLOT_ROWS;
    return (double)rows * (double)columns_of_block(rows / 2) + on_shelf * (double)level;
}

bool slots_reserve(struct slots *slots, int64_t n)
{
    if (!stable_array_reserve(&slots->blocks, slots->arena, n / SLOT_ROWS + 1))
        return false;
    for (; slots->rows_with_slots < rows_at_level(n); slots->rows_with_slots += SLOT_ROWS) {
        const int64_t row = slots->rows_with_slots, columns = columns_of_block(row);
        slot *made = arena_keep(slots->arena, (size_t)columns * SLOT_ROWS);
        if (!made)
            return false;
        slots_block(slots, row)->end_column = (int32_t)(row + columns);
        slots_block(slots, row)->slots = made;
    }
    return true;
}

void slots_touch(struct slots *slots, int64_t first_level, int64_t last_level)
{
    for (int64_t r = rows_at_level(first_level - 1); r < rows_at_level(last_level);
         r += SLOT_ROWS) {
        slot *first = slots_block(slots, r)->slots;
        for (int64_t at = 0; at < columns_of_block(r) * SLOT_ROWS; at += PAGE_BYTES) {
            uint8_t empty = 0;
            atomic_compare_exchange_strong(&first[at], &empty, 0);
        }
    }
}

/* Writing. Here the flat line counts as the lower one's continuation. */

static inline int64_t expected_level(enum pick_line line, int64_t q, int64_t r)
{
    const double level = line_level(line, (double)q, (double)r);
    const double flat = (double)q + flat_i((double)r);
    return (int64_t)(line == LINE_LOWER && flat > level ? flat : level);
}

static int64_t expected_column(enum pick_line line, int64_t n, int64_t r)
{
    const double column = line_column(line, (double)n, (double)r);
    const double flat = (double)n - flat_i((double)r);
    return (int64_t)(line == LINE_LOWER && flat < column ? flat : column);
}

static int64_t expected_row(enum pick_line line, int64_t n, int64_t q)
{
    const double row = line_row(line, (double)n, (double)q), flat = flat_row((double)(n - q));
    return (int64_t)(line == LINE_LOWER && flat < row ? flat : row);
}

static bool put_escape(struct slots *slots, int64_t n, int64_t q, int64_t r)
{
    struct escape *escape = arena_keep(slots->arena, sizeof *escape);
    if (!escape)
        return false;
    struct slot_block *block = slots_block(slots, r);
    *escape = (struct escape){block->escapes, n, q, r};
    block->escapes = escape;
    slots->has_escapes = true;
    return true;
}

static bool is_near(enum pick_line line, int reach, int64_t n, int64_t q, int64_t r)
{
    return llabs(n - expected_level(line, q, r)) <= reach;
}

bool slots_put(struct slots *slots, int64_t n, struct row_range rows, const int32_t *columns)
{
    const uint8_t lower = slot_code(LINE_LOWER, n), upper = slot_code(LINE_UPPER, n);
    const int reach = slots->reach;
    struct slot_block *block = NULL;
    for (int64_t r = rows.first; r <= rows.last; r++) {
        if (!block || r % SLOT_ROWS == 0)
            block = slots_block(slots, r);
        const int64_t q = columns[r - rows.first];
        if (q == PICK_NONE)
            continue;
        if (q == n)
            block->caps[r % SLOT_ROWS] = (int32_t)n;
        slot *place = slots_run(block, q, r, 1);
        if (place && is_near(LINE_LOWER, reach, n, q, r))
            atomic_store_explicit(place, lower, memory_order_relaxed);
        else if (place && is_near(LINE_UPPER, reach, n, q, r))
            atomic_store_explicit(place, upper, memory_order_relaxed);
        else if (!put_escape(slots, n, q, r))
            return false;
    }
    return true;
}

/* Reading */

static int64_t level_of_code(uint8_t code, int64_t q, int64_t r)
{
    const int64_t least = expected_level(code % 2, q, r) - SLOT_REACH;
    return least + floor_mod(code / 2 - 1 - least, SLOT_MODULUS);
}

struct row_range slots_rows_near(const struct slots *slots, enum pick_line line, int64_t n,
                                 int64_t q)
{
    enum { ROUNDING = 2 };
    if (slots->has_escapes)
        return (struct row_range){0, q};
    return (struct row_range){expected_row(line, n - SLOT_REACH - ROUNDING, q),
                              expected_row(line, n + SLOT_REACH + ROUNDING, q)};
}

int64_t slots_level(const struct slots *slots, int64_t q, int64_t r)
{
    const slot *place = slots_run(slots_block(slots, r), q, r, 1);
    const uint8_t code = place ? atomic_load_explicit(place, memory_order_relaxed) : 0;
    if (code)
        return level_of_code(code, q, r);
    for (const struct escape *at = slots_block(slots, r)->escapes; at; at = at->next)
        if (at->q == q && at->r == r)
            return at->n;
    return SLOT_NONE;
}

/* Looks for level n, as near this line, in some columns of a row whose first slot is `row`. */
static int64_t search(const slot *row, enum pick_line line, int64_t n, int64_t r, int64_t first,
                      int64_t end)
{
    const uint8_t code = slot_code(line, n);
    for (int64_t q = first; q < end; q++)
        if (atomic_load_explicit(&row[(q - r) * SLOT_ROWS], memory_order_relaxed) == code &&
            level_of_code(code, q, r) == n)
            return q;
    return SLOT_NONE;
}

int64_t slots_pick(const struct slots *slots, int64_t n, int64_t r)
{
    /* A line moves by at most sqrt 2 columns a level, and hardly a pick lies far below it. */
    enum { FAR = SLOT_REACH * 3 / 2, NEAR = 4 };
    const struct slot_block *block = slots_block(slots, r);
    const slot *row = slots_run(block, r, r, 1);
    for (enum pick_line line = LINE_LOWER; row && line <= LINE_UPPER; line++) {
        const int64_t middle = expected_column(line, n, r);
        const int64_t first = max_i64(r, middle - FAR);
        const int64_t end = min_i64(block->end_column, middle + FAR);
        int64_t q = search(row, line, n, r, max_i64(first, middle - NEAR), end);
        if (q == SLOT_NONE)
            q = search(row, line, n, r, first, min_i64(end, middle - NEAR));
        if (q != SLOT_NONE)
            return q;
    }
    for (const struct escape *at = block->escapes; at; at = at->next)
        if (at->n == n && at->r == r)
            return at->q;
    return SLOT_NONE;
}

int64_t slots_cap(const struct slots *slots, int64_t r)
{
    const int32_t cap = slots_block(slots, r)->caps[r % SLOT_ROWS];
    return cap ? cap : SLOT_NONE;
}
