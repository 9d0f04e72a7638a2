/* f(q, r) for every pick that a sweep has made, at a byte each. Threads may read while the sweep
 * writes: a slot is written once, and nothing moves. */
#ifndef CHOMP3_SOLVER_SWEEP_SLOTS_H
#define CHOMP3_SOLVER_SWEEP_SLOTS_H

#include "solver/common/lines.h"
#include "solver/common/stable_array.h"
#include "solver/sweep/kernel/kernel.h"

#define SLOT_NONE INT64_MAX

/* A slot holds its level modulo SLOT_MODULUS, and which line that level is near. So a pick fits if
 * it is within SLOT_REACH levels of a line. */
enum { SLOT_MODULUS = 127, SLOT_REACH = SLOT_MODULUS / 2 };

/* SLOT_ROWS rows. */
struct slot_block {
    /* NULL until the rows are expected to pick, and then by column up to `end_column`. */
    _Atomic(slot *) slots;
    int32_t end_column;
    _Atomic int32_t caps[SLOT_ROWS];
    _Atomic(const struct escape *) escapes; /* the picks that fit no slot */
};

struct slots {
    struct arena *arena;
    int reach; /* SLOT_REACH, or less to exercise the escapes */
    struct stable_array blocks;
    int64_t rows_with_slots;
    _Atomic bool has_escapes;
};

/* They last as long as their memory. */
void slots_init(struct slots *slots, struct arena *arena, int reach);

/* The most memory that they take up to a level. */
double slots_bytes(int64_t level);

/* Makes room for the levels up to n. Only their rows may be written or read. */
bool slots_reserve(struct slots *slots, int64_t n);

/* Makes the system supply the pages that some levels are the first to need. That is slow, and
 * threads can do it side by side here, but only in turn once they wait for each other's rows. */
void slots_touch(struct slots *slots, int64_t first_level, int64_t last_level);

/* From `first` to `last`, both included. */
struct row_range {
    int64_t first, last;
};

/* Records the column that each of some rows picks at level n, wherever it lies, or PICK_NONE. */
bool slots_put(struct slots *slots, int64_t n, struct row_range rows, const int32_t *columns);

static inline struct slot_block *slots_block(const struct slots *slots, int64_t r)
{
    return stable_array_at(&slots->blocks, (int64_t)((uint64_t)r / SLOT_ROWS));
}

/* The slot of (q, r), if the row has `count` slots from there on. Those of the next columns are
 * SLOT_ROWS apart, and those of the block's other rows adjacent. */
static inline slot *slots_run(const struct slot_block *block, int64_t q, int64_t r, int64_t count)
{
    slot *first = block->slots;
    const int64_t row = r & (SLOT_ROWS - 1);
    return first && q + count <= block->end_column ? first + (q - r + row) * SLOT_ROWS + row : NULL;
}

/* What to write there for a pick that is within reach of a line, and is no cap. It is never 0. */
static inline uint8_t slot_code(enum pick_line line, int64_t n)
{
    return (uint8_t)(((uint32_t)n % SLOT_MODULUS + 1) * 2 + line);
}

/* Between them, the ranges of the two lines hold any row in which column q has level n. */
struct row_range slots_rows_near(const struct slots *slots, enum pick_line line, int64_t n,
                                 int64_t q);

/* The level of (q, r), the column of (n, r), and the row's cap; SLOT_NONE until recorded. */
int64_t slots_level(const struct slots *slots, int64_t q, int64_t r);
int64_t slots_pick(const struct slots *slots, int64_t n, int64_t r);
int64_t slots_cap(const struct slots *slots, int64_t r);

#endif
