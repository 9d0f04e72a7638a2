/* The solver's memory: zeroed, and counted against a budget. */
#ifndef CHOMP3_SOLVER_MEMORY_H
#define CHOMP3_SOLVER_MEMORY_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/budget.h"

enum { CACHE_LINE = 64 };

/* The solver allocates deep inside its loops, on any of its threads. So the first failure is
 * remembered here, and functions pass up only that there was one, as false or NULL. */
struct memory {
    struct budget *budget;
    pthread_mutex_t lock;
    enum status status;
    struct cause cause;
    struct slab *slab; /* the newest of those that memory_keep() cuts up */
    size_t kept;
};

void memory_init(struct memory *memory, struct budget *budget);
void memory_free(struct memory *memory);

/* The first failure, or STATUS_OK. */
enum status memory_status(struct memory *memory, struct cause *cause);

/* A block that starts a cache line, never moves, and lasts until memory_free(). */
void *memory_keep(struct memory *memory, size_t bytes);

/* Bytes that grow, and may move when they do. {0} is empty. */
struct array {
    void *items;
    size_t bytes;
};

bool array_reserve(struct array *array, struct memory *memory, int64_t count, size_t item_size);
void array_free(struct array *array, struct memory *memory);

#endif
