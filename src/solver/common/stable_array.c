#include "solver/common/stable_array.h"

bool stable_array_reserve(struct stable_array *array, struct arena *arena, int64_t count)
{
    for (int chunk = 0; count > 0; chunk++) {
        const int64_t items = (int64_t)STABLE_ARRAY_FIRST_CHUNK << chunk;
        if (!array->chunks[chunk])
            array->chunks[chunk] = arena_keep(arena, (size_t)items * array->item_size);
        if (!array->chunks[chunk])
            return false;
        count -= items;
    }
    return true;
}
