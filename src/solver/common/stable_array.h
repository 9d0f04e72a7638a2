/* An array that grows without moving, so that other threads can read it meanwhile. */
#ifndef CHOMP3_SOLVER_COMMON_STABLE_ARRAY_H
#define CHOMP3_SOLVER_COMMON_STABLE_ARRAY_H

#include "solver/common/arena.h"

enum { STABLE_ARRAY_FIRST_CHUNK = 64, STABLE_ARRAY_CHUNKS = 32 };

/* Each chunk is twice the last. Start one as {.item_size = size}; it lasts as long as its memory.
 */
struct stable_array {
    size_t item_size;
    char *chunks[STABLE_ARRAY_CHUNKS];
};

/* New items are zero. A reader may touch only items that it has been told are there. */
bool stable_array_reserve(struct stable_array *array, struct arena *arena, int64_t count);

static inline void *stable_array_at(const struct stable_array *array, int64_t index)
{
    const uint64_t place = (uint64_t)index + STABLE_ARRAY_FIRST_CHUNK;
    const int chunk = 63 - __builtin_clzll(place / STABLE_ARRAY_FIRST_CHUNK);
    const uint64_t chunk_start = (uint64_t)STABLE_ARRAY_FIRST_CHUNK << chunk;
    return array->chunks[chunk] + (place - chunk_start) * array->item_size;
}

#endif
