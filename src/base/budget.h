/* The memory that large allocations may take between them. Any thread may use a budget. */
#ifndef CHOMP3_BASE_BUDGET_H
#define CHOMP3_BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/status.h"

/* Start the whole as {.limit = bytes}, and a share of it as {.whole = &whole}. A share tells what
 * one user holds, and can reserve memory that the others may then not take. */
struct budget {
    uint64_t limit;
    bool is_capped; /* more was asked for, but the system allows no more */
    struct budget *whole;
    /* The whole counts the greater of these two for each share. */
    _Atomic uint64_t used, reserved;
};

/* Refuses, with the figure and the way out, work that would need more than the limit in all.
 * `work` is the subject of that sentence, such as "level 500,000". */
enum status budget_admit(const struct budget *budget, double bytes, const char *work,
                         struct cause *cause);

/* Counts `bytes` as used, or returns STATUS_LIMIT and counts nothing. */
enum status budget_take(struct budget *budget, uint64_t bytes, struct cause *cause);
void budget_give_back(struct budget *budget, uint64_t bytes);

/* Replaces a share's reservation, which includes what it uses. Lowering one never fails. */
enum status budget_reserve(struct budget *share, uint64_t bytes, struct cause *cause);

/* What a share costs the whole. */
uint64_t budget_held(const struct budget *share);

/* The most that budget_take() would give now. */
uint64_t budget_room(const struct budget *budget);

#endif
