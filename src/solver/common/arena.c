#include "solver/common/arena.h"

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

void arena_init(struct arena *arena, struct budget *budget)
{
    *arena = (struct arena){.budget = budget, .lock = PTHREAD_MUTEX_INITIALIZER};
}

static void give_back(struct arena *arena, void *block, size_t bytes)
{
    budget_give_back(arena->budget, bytes);
    free(block);
}

void arena_free(struct arena *arena)
{
    while (arena->slab) {
        struct slab *slab = arena->slab;
        arena->slab = slab->older;
        give_back(arena, slab, slab->bytes);
    }
    pthread_mutex_destroy(&arena->lock);
}

enum status arena_status(struct arena *arena, struct cause *cause)
{
    pthread_mutex_lock(&arena->lock);
    const enum status status = arena->status;
    if (status != STATUS_OK && cause)
        *cause = arena->cause;
    pthread_mutex_unlock(&arena->lock);
    return status;
}

void arena_forget_failure(struct arena *arena)
{
    pthread_mutex_lock(&arena->lock);
    arena->status = STATUS_OK;
    pthread_mutex_unlock(&arena->lock);
}

/* With the lock held. */
static void *take(struct arena *arena, size_t bytes)
{
    if (arena->status == STATUS_OK)
        arena->status = budget_take(arena->budget, bytes, &arena->cause);
    if (arena->status != STATUS_OK)
        return NULL;
    void *block = calloc(1, bytes);
    if (!block) {
        budget_give_back(arena->budget, bytes);
        arena->status = failure_no_memory(&arena->cause);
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

static bool add_slab(struct arena *arena, size_t room)
{
    const uint64_t affordable = budget_room(arena->budget) / SLAB_FRACTION;
    const int64_t spare =
        clamp_i64((int64_t)(arena->kept / SLAB_FRACTION), LEAST_SLAB, GREATEST_SLAB);
    const size_t bytes =
        sizeof(struct slab) + CACHE_LINE + room + (size_t)min_i64(spare, (int64_t)affordable);
    struct slab *slab = take(arena, bytes);
    if (!slab)
        return false;
    const size_t header = sizeof *slab + gap_to_multiple((uintptr_t)(slab + 1), CACHE_LINE);
    *slab = (struct slab){arena->slab, bytes, header};
    ask_for_huge_pages(slab);
    arena->slab = slab;
    return true;
}

void *arena_keep(struct arena *arena, size_t bytes)
{
    bytes += gap_to_multiple(bytes, CACHE_LINE);
    void *block = NULL;
    pthread_mutex_lock(&arena->lock);
    const bool fits = arena->slab && bytes <= arena->slab->bytes - arena->slab->used;
    if (fits || add_slab(arena, bytes)) {
        block = (char *)arena->slab + arena->slab->used;
        arena->slab->used += bytes;
        arena->kept += bytes;
    }
    pthread_mutex_unlock(&arena->lock);
    return block;
}

bool array_reserve(struct array *array, struct arena *arena, int64_t count, size_t item_size)
{
    if ((size_t)count * item_size <= array->bytes)
        return true;
    const size_t bytes = (size_t)(count + count / 4) * item_size;
    pthread_mutex_lock(&arena->lock);
    void *items = take(arena, bytes);
    pthread_mutex_unlock(&arena->lock);
    if (!items)
        return false;
    if (array->items)
        memcpy(items, array->items, array->bytes);
    array_free(array, arena);
    *array = (struct array){items, bytes};
    return true;
}

void array_free(struct array *array, struct arena *arena)
{
    give_back(arena, array->items, array->bytes);
    *array = (struct array){0};
}
