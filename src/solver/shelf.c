#include "solver/shelf.h"

static size_t chunk_bytes(const struct shelf *shelf, int chunk)
{
    return shelf->item_size * SHELF_FIRST_CHUNK << chunk;
}

bool shelf_reserve(struct shelf *shelf, struct memory *memory, int64_t count)
{
    for (int chunk = 0; count > 0; chunk++) {
        if (!shelf->chunks[chunk])
            shelf->chunks[chunk] = memory_take(memory, chunk_bytes(shelf, chunk));
        if (!shelf->chunks[chunk])
            return false;
        count -= (int64_t)SHELF_FIRST_CHUNK << chunk;
    }
    return true;
}

void shelf_free(struct shelf *shelf, struct memory *memory)
{
    for (int chunk = 0; chunk < SHELF_CHUNKS; chunk++)
        memory_give_back(memory, shelf->chunks[chunk], chunk_bytes(shelf, chunk));
}
