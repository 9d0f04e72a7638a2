#include "solver/memory.h"

#include <stdlib.h>
#include <string.h>

void *memory_take(struct memory *memory, size_t bytes)
{
    if (memory->status == STATUS_OK)
        memory->status = budget_take(memory->budget, bytes, &memory->cause);
    if (memory->status != STATUS_OK)
        return NULL;
    void *block = calloc(1, bytes);
    if (!block) {
        budget_give_back(memory->budget, bytes);
        memory->status = failure_no_memory(&memory->cause);
    }
    return block;
}

void memory_give_back(struct memory *memory, void *block, size_t bytes)
{
    if (block)
        budget_give_back(memory->budget, bytes);
    free(block);
}

enum status memory_status(const struct memory *memory, struct cause *cause)
{
    if (memory->status != STATUS_OK && cause)
        *cause = memory->cause;
    return memory->status;
}

bool array_reserve(struct array *array, struct memory *memory, size_t bytes)
{
    if (bytes <= array->bytes)
        return true;
    const size_t ample = bytes + bytes / 4;
    void *items = memory_take(memory, ample);
    if (!items)
        return false;
    if (array->items)
        memcpy(items, array->items, array->bytes);
    array_free(array, memory);
    *array = (struct array){items, ample};
    return true;
}

void array_free(struct array *array, struct memory *memory)
{
    memory_give_back(memory, array->items, array->bytes);
    *array = (struct array){0};
}
