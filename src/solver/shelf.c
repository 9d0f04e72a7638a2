#include "solver/shelf.h"

bool shelf_reserve(struct shelf *shelf, struct memory *memory, int64_t count)
{
    for (int chunk = 0; count > 0; chunk++) {
        const int64_t items = (int64_t)SHELF_FIRST_CHUNK << chunk;
        if (!shelf->chunks[chunk])
            shelf->chunks[chunk] = memory_keep(memory, (size_t)items * shelf->item_size);
        if (!shelf->chunks[chunk])
            return false;
        count -= items;
    }
    return true;
}
