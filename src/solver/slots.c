#include "solver/slots.h"

#include <stdlib.h>

#include "base/integer.h"
#include "solver/rows.h"

/* A row joins the flat line near column r sqrt 2. It picks until it is on its cycle, which is
 * within this many columns as a rule, and then to the end of that round. */
enum { SETTLING_COLUMNS = 64 };

/* A pick that fits no slot. */
struct escape {
    const struct escape *next;
    int64_t n, q, r;
};

/* SLOT_ROWS rows. */
struct block {
    _Atomic(slot *) slots; /* by column, from that of the first row's j = 0 */
    _Atomic(const struct escape *) escapes;
    _Atomic int32_t caps[SLOT_ROWS];
};

void slots_init(struct slots *slots, struct memory *memory, int reach)
{
    *slots = (struct slots){memory, reach, {.item_size = sizeof(struct block)}};
}

bool slots_reserve(struct slots *slots, int64_t row_count)
{
    return shelf_reserve(&slots->blocks, slots->memory, row_count / SLOT_ROWS + 1);
}

static struct block *block_of(const struct slots *slots, int64_t r)
{
    return shelf_at(&slots->blocks, r / SLOT_ROWS);
}

static int64_t first_column(int64_t r)
{
    return r - r % SLOT_ROWS;
}

static int64_t end_column(int64_t r)
{
    const int64_t first = first_column(r);
    return (int64_t)(M_SQRT2 * (double)first) + SETTLING_COLUMNS + rows_longest_round(2 * first);
}

double slots_bytes(int64_t level)
{
    const double n = (double)level;
    return 0.1056 * n * n + 200 * n;
}

static int64_t slot_index(int64_t q, int64_t r)
{
    return (q - first_column(r)) * SLOT_ROWS + r % SLOT_ROWS;
}

/* The level to be expected on a line. The flat line counts as the lower one's continuation. */
static int64_t expected_level(enum line line, int64_t q, int64_t r)
{
    const double level = line_level(line, (double)q, (double)r),
                 flat = (double)q + flat_i((double)r);
    return (int64_t)(line == LINE_LOWER && flat > level ? flat : level);
}

static int64_t expected_column(enum line line, int64_t n, int64_t r)
{
    const double column = line_column(line, (double)n, (double)r);
    const double flat = (double)n - flat_i((double)r);
    return (int64_t)(line == LINE_LOWER && flat < column ? flat : column);
}

slot *slots_run(struct slots *slots, int64_t q, int64_t r, int64_t count)
{
    if (q + count > end_column(r))
        return NULL;
    struct block *block = block_of(slots, r);
    if (!block->slots)
        block->slots =
            memory_keep(slots->memory, (size_t)(end_column(r) - first_column(r)) * SLOT_ROWS);
    return block->slots ? block->slots + slot_index(q, r) : NULL;
}

static bool put_escape(struct slots *slots, int64_t n, int64_t q, int64_t r)
{
    struct escape *escape = memory_keep(slots->memory, sizeof *escape);
    if (!escape)
        return false;
    struct block *block = block_of(slots, r);
    *escape = (struct escape){block->escapes, n, q, r};
    block->escapes = escape;
    return true;
}

bool slots_put(struct slots *slots, int64_t n, int64_t q, int64_t r)
{
    if (q == n)
        block_of(slots, r)->caps[r % SLOT_ROWS] = (int32_t)n;
    slot *place = slots_run(slots, q, r, 1);
    for (enum line line = LINE_LOWER; place && line <= LINE_UPPER; line++)
        if (llabs(n - expected_level(line, q, r)) <= slots->reach) {
            atomic_store_explicit(place, slot_code(line, n), memory_order_relaxed);
            return true;
        }
    return put_escape(slots, n, q, r);
}

static uint8_t code_at(const slot *slots, int64_t q, int64_t r)
{
    return atomic_load_explicit(&slots[slot_index(q, r)], memory_order_relaxed);
}

static int64_t level_of_code(uint8_t code, int64_t q, int64_t r)
{
    const int64_t least = expected_level(code % 2, q, r) - SLOT_REACH;
    return least + floor_mod(code / 2 - 1 - least, SLOT_MODULUS);
}

int64_t slots_level(const struct slots *slots, int64_t q, int64_t r)
{
    const struct block *block = block_of(slots, r);
    const slot *stored = block->slots;
    const uint8_t code = stored && q < end_column(r) ? code_at(stored, q, r) : 0;
    if (code)
        return level_of_code(code, q, r);
    for (const struct escape *escape = block->escapes; escape; escape = escape->next)
        if (escape->q == q && escape->r == r)
            return escape->n;
    return SLOT_NONE;
}

/* Looks for level n among the columns whose slots could hold it as near this line. */
static int64_t pick_near(const slot *stored, enum line line, int64_t n, int64_t r)
{
    /* A line moves by at most sqrt 2 columns a level, and hardly a pick lies far below it. */
    enum { FAR = SLOT_REACH * 3 / 2, NEAR = 4 };
    const int64_t middle = expected_column(line, n, r);
    const int64_t first = max_i64(r, middle - FAR), end = min_i64(end_column(r), middle + FAR);
    const int64_t start = clamp_i64(middle - NEAR, first, end);
    const uint8_t code = slot_code(line, n);
    for (int64_t q = start; q < end; q++)
        if (code_at(stored, q, r) == code && level_of_code(code, q, r) == n)
            return q;
    for (int64_t q = first; q < min_i64(start, end); q++)
        if (code_at(stored, q, r) == code && level_of_code(code, q, r) == n)
            return q;
    return SLOT_NONE;
}

int64_t slots_pick(const struct slots *slots, int64_t n, int64_t r)
{
    const struct block *block = block_of(slots, r);
    const slot *stored = block->slots;
    for (enum line line = LINE_LOWER; stored && line <= LINE_UPPER; line++) {
        const int64_t q = pick_near(stored, line, n, r);
        if (q != SLOT_NONE)
            return q;
    }
    for (const struct escape *escape = block->escapes; escape; escape = escape->next)
        if (escape->n == n && escape->r == r)
            return escape->q;
    return SLOT_NONE;
}

int64_t slots_cap(const struct slots *slots, int64_t r)
{
    const int32_t cap = block_of(slots, r)->caps[r % SLOT_ROWS];
    return cap ? cap : SLOT_NONE;
}
