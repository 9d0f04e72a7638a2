/* The solver's memory: zeroed, and counted against a budget. */
#ifndef CHOMP3_SOLVER_COMMON_ARENA_H
#define CHOMP3_SOLVER_COMMON_ARENA_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/budget.h"

enum { CACHE_LINE = 64 };

/* The solver allocates deep inside its loops, on any of its threads. So the first failure is
 * remembered here, and functions pass up only that there was one, as false or NULL. */
struct arena {
    struct budget *budget;
    pthread_mutex_t lock;
    enum status status;
    struct cause cause;
    struct slab *slab; /* the newest of those that arena_keep() cuts up */
    size_t kept;
};

void arena_init(struct arena *arena, struct budget *budget);
void arena_free(struct arena *arena);

/* The first failure, or STATUS_OK. */
enum status arena_status(struct arena *arena, struct cause *cause);

/* Lets allocations be tried again. */
void arena_forget_failure(struct arena *arena);

/* A block that starts a cache line, never moves, and lasts until arena_free(). */
void *arena_keep(struct arena *arena, size_t bytes);

/* Bytes that grow, and may move when they do. {0} is empty. */
struct array {
    void *items;
    size_t bytes;
};

bool array_reserve(struct array *array, struct arena *arena, int64_t count, size_t item_size);
void array_free(struct array *array, struct arena *arena);

#endif
