/* Cuts one block of memory into arrays, which wastes less than taking each from an arena. The code
 * that lays them out runs twice: first with no block, to learn the size. */
#ifndef CHOMP3_SOLVER_ROWS_CARVER_H
#define CHOMP3_SOLVER_ROWS_CARVER_H

#include "solver/common/arena.h"

struct carver {
    char *block;
    size_t bytes;
};

/* The array starts a cache line. NULL if there is no block. */
static inline void *carve(struct carver *carver, size_t bytes)
{
    void *array = carver->block ? carver->block + carver->bytes : NULL;
    carver->bytes += (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    return array;
}

/* Takes a block of the size that has been carved, and starts again. */
static inline bool carver_take_block(struct carver *carver, struct arena *arena)
{
    *carver = (struct carver){arena_keep(arena, carver->bytes), 0};
    return carver->block != NULL;
}

/* Gives back all that the arena keeps. */
static inline void arena_empty(struct arena *arena)
{
    arena_free(arena);
    arena_init(arena, arena->budget);
}

#endif
