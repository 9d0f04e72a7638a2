/* f(q, r) for every pick that a sweep has made, at a byte each. Threads may read while the sweep
 * writes: a slot is written once, and nothing moves. */
#ifndef CHOMP3_SOLVER_SLOTS_H
#define CHOMP3_SOLVER_SLOTS_H

#include "solver/lines.h"
#include "solver/shelf.h"

#define SLOT_NONE INT64_MAX

/* A slot holds its level modulo SLOT_MODULUS, and which line that level is near. So a pick fits if
 * it is within SLOT_REACH levels of a line. The slots of SLOT_ROWS rows are interleaved. */
enum { SLOT_MODULUS = 127, SLOT_REACH = SLOT_MODULUS / 2, SLOT_ROWS = 8 };

typedef _Atomic uint8_t slot;

struct slots {
    struct memory *memory;
    int reach; /* SLOT_REACH, or less to exercise the escapes */
    struct shelf blocks;
};

/* They last as long as their memory. */
void slots_init(struct slots *slots, struct memory *memory, int reach);

/* The most memory that they take up to a level. */
double slots_bytes(int64_t level);

/* Only rows that are reserved may be written or read. */
bool slots_reserve(struct slots *slots, int64_t row_count);

/* Records that (n, q, r) is P, wherever it lies. */
bool slots_put(struct slots *slots, int64_t n, int64_t q, int64_t r);

/* For picks that are known to be within reach of a line, and to be no cap: the slot of (q, r), if
 * the row has `count` slots from there on. Those of the next columns are SLOT_ROWS apart, and those
 * of the next rows adjacent, up to a multiple of SLOT_ROWS. */
slot *slots_run(struct slots *slots, int64_t q, int64_t r, int64_t count);

/* What such a slot is to hold. It is never 0. */
static inline uint8_t slot_code(enum line line, int64_t n)
{
    return (uint8_t)((n % SLOT_MODULUS + 1) * 2 + line);
}

/* The level of (q, r), the column of (n, r), and the row's cap. Each is SLOT_NONE until recorded.
 */
int64_t slots_level(const struct slots *slots, int64_t q, int64_t r);
int64_t slots_pick(const struct slots *slots, int64_t n, int64_t r);
int64_t slots_cap(const struct slots *slots, int64_t r);

#endif
