/* f(q, r) for every pick that the sweep has made, at a byte each. One thread writes while others
 * read; a slot is written once, and nothing moves. */
#ifndef CHOMP3_SOLVER_SLOTS_H
#define CHOMP3_SOLVER_SLOTS_H

#include "solver/shelf.h"

#define SLOT_NONE INT64_MAX

/* The most levels by which a pick can lie off a line and still fit in its byte. */
enum { SLOT_REACH = 40 };

struct slots {
    struct memory *memory;
    int reach;
    struct shelf bands, rows;
    int64_t band_count;
};

void slots_init(struct slots *slots, struct memory *memory, int reach);
void slots_free(struct slots *slots);

/* Makes room for the rows below `rows`. */
bool slots_reserve(struct slots *slots, int64_t rows);

/* Records that (n, q, r) is P. */
bool slots_put(struct slots *slots, int64_t n, int64_t q, int64_t r);

/* Each is SLOT_NONE if it has not been recorded. */
int64_t slots_level(const struct slots *slots, int64_t q, int64_t r);
int64_t slots_pick(const struct slots *slots, int64_t n, int64_t r);
int64_t slots_cap(const struct slots *slots, int64_t r);

#endif
