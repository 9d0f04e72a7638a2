/* Zeroed memory that is counted against a budget. */
#ifndef CHOMP3_SOLVER_MEMORY_H
#define CHOMP3_SOLVER_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

#include "base/budget.h"

/* The solver allocates deep inside its loops, so the first failure is remembered here, and callers
 * pass up only that there was one. Start one as {.budget = budget}. One thread at a time. */
struct memory {
    struct budget *budget;
    enum status status;
    struct cause cause;
};

/* NULL on failure. */
void *memory_take(struct memory *memory, size_t bytes);
void memory_give_back(struct memory *memory, void *block, size_t bytes);

/* The first failure, or STATUS_OK. */
enum status memory_status(const struct memory *memory, struct cause *cause);

/* An array that grows, and may move when it does. {0} is empty. */
struct array {
    void *items;
    size_t bytes;
};

bool array_reserve(struct array *array, struct memory *memory, size_t bytes);
void array_free(struct array *array, struct memory *memory);

#endif
