/* The memory that large allocations may take between them. Any thread may use a budget. */
#ifndef CHOMP3_BASE_BUDGET_H
#define CHOMP3_BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/status.h"

/* Start one as {.limit = bytes}. */
struct budget {
    uint64_t limit;
    bool is_capped; /* more was asked for, but the system allows no more */
    _Atomic uint64_t used;
};

/* Refuses, with the figure and the way out, work that would need more than the limit in all.
 * `work` is the subject of that sentence, such as "level 500,000". */
enum status budget_admit(const struct budget *budget, uint64_t bytes, const char *work,
                         struct cause *cause);

/* Counts `bytes` as used, or returns STATUS_LIMIT and counts nothing. */
enum status budget_take(struct budget *budget, uint64_t bytes, struct cause *cause);
void budget_give_back(struct budget *budget, uint64_t bytes);

#endif
