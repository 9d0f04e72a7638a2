#include "solver/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "base/integer.h"

enum {
    HUGE_PAGE = 2 << 20,
    /* A new slab is at most this fraction of what is kept, and of what the budget has left, so
     * that little lies idle. */
    SLAB_FRACTION = 8,
    LEAST_SLAB = 32 << 10,
    GREATEST_SLAB = 16 * HUGE_PAGE,
};

struct slab {
    struct slab *older;
    size_t bytes, used;
};

void memory_init(struct memory *memory, struct budget *budget)
{
    *memory = (struct memory){.budget = budget, .lock = PTHREAD_MUTEX_INITIALIZER};
}

static void give_back(struct memory *memory, void *block, size_t bytes)
{
    budget_give_back(memory->budget, bytes);
    free(block);
}

void memory_free(struct memory *memory)
{
    while (memory->slab) {
        struct slab *slab = memory->slab;
        memory->slab = slab->older;
        give_back(memory, slab, slab->bytes);
    }
    pthread_mutex_destroy(&memory->lock);
}

enum status memory_status(struct memory *memory, struct cause *cause)
{
    pthread_mutex_lock(&memory->lock);
    const enum status status = memory->status;
    if (status != STATUS_OK && cause)
        *cause = memory->cause;
    pthread_mutex_unlock(&memory->lock);
    return status;
}

/* With the lock held. */
static void *take(struct memory *memory, size_t bytes)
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

static size_t gap_to_multiple(uintptr_t value, size_t unit)
{
    return (unit - value % unit) % unit;
}

/* They spare most page faults and misses of the TLB. It is only a hint. */
static void ask_for_huge_pages(struct slab *slab)
{
#ifdef MADV_HUGEPAGE
    const size_t gap = gap_to_multiple((uintptr_t)slab, HUGE_PAGE);
    if (slab->bytes >= gap + HUGE_PAGE)
        madvise((char *)slab + gap, (slab->bytes - gap) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#else
    (void)slab;
#endif
}

static bool add_slab(struct memory *memory, size_t room)
{
    const uint64_t affordable = (memory->budget->limit - memory->budget->used) / SLAB_FRACTION;
    const int64_t spare =
        clamp_i64((int64_t)(memory->kept / SLAB_FRACTION), LEAST_SLAB, GREATEST_SLAB);
    const size_t bytes =
        sizeof(struct slab) + CACHE_LINE + room + (size_t)min_i64(spare, (int64_t)affordable);
    struct slab *slab = take(memory, bytes);
    if (!slab)
        return false;
    const size_t header = sizeof *slab + gap_to_multiple((uintptr_t)(slab + 1), CACHE_LINE);
    *slab = (struct slab){memory->slab, bytes, header};
    ask_for_huge_pages(slab);
    memory->slab = slab;
    return true;
}

void *memory_keep(struct memory *memory, size_t bytes)
{
    bytes += gap_to_multiple(bytes, CACHE_LINE);
    void *block = NULL;
    pthread_mutex_lock(&memory->lock);
    const bool fits = memory->slab && bytes <= memory->slab->bytes - memory->slab->used;
    if (fits || add_slab(memory, bytes)) {
        block = (char *)memory->slab + memory->slab->used;
        memory->slab->used += bytes;
        memory->kept += bytes;
    }
    pthread_mutex_unlock(&memory->lock);
    return block;
}

bool array_reserve(struct array *array, struct memory *memory, int64_t count, size_t item_size)
{
    if ((size_t)count * item_size <= array->bytes)
        return true;
    const size_t bytes = (size_t)(count + count / 4) * item_size;
    pthread_mutex_lock(&memory->lock);
    void *items = take(memory, bytes);
    pthread_mutex_unlock(&memory->lock);
    if (!items)
        return false;
    if (array->items)
        memcpy(items, array->items, array->bytes);
    array_free(array, memory);
    *array = (struct array){items, bytes};
    return true;
}

void array_free(struct array *array, struct memory *memory)
{
    give_back(memory, array->items, array->bytes);
    *array = (struct array){0};
}
