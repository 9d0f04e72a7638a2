/* An array that grows without moving, so that other threads can read it meanwhile. */
#ifndef CHOMP3_SOLVER_SHELF_H
#define CHOMP3_SOLVER_SHELF_H

#include "solver/memory.h"

enum { SHELF_FIRST_CHUNK = 64, SHELF_CHUNKS = 32 };

/* Each chunk is twice the last. Start one as {.item_size = size}; it lasts as long as its memory.
 */
struct shelf {
    size_t item_size;
    char *chunks[SHELF_CHUNKS];
};

/* New items are zero. A reader may touch only items that it has been told are there. */
bool shelf_reserve(struct shelf *shelf, struct memory *memory, int64_t count);

static inline void *shelf_at(const struct shelf *shelf, int64_t index)
{
    const uint64_t place = (uint64_t)index + SHELF_FIRST_CHUNK;
    const int chunk = 63 - __builtin_clzll(place / SHELF_FIRST_CHUNK);
    const uint64_t chunk_start = (uint64_t)SHELF_FIRST_CHUNK << chunk;
    return shelf->chunks[chunk] + (place - chunk_start) * shelf->item_size;
}

#endif
