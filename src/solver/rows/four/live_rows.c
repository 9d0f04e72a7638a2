#include "solver/rows/four/live_rows.h"

struct row_chunk *chunk_recycle(struct chunk_pool *pool, struct row_chunk *chunk)
{
    struct row_chunk *next = chunk->next;
    pthread_mutex_lock(&pool->lock);
    chunk->next = pool->spare;
    pool->spare = chunk;
    pthread_mutex_unlock(&pool->lock);
    return next;
}

bool row_list_extend(struct row_list *list, struct chunk_pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    struct row_chunk *chunk = pool->spare;
    if (chunk)
        pool->spare = chunk->next;
    pthread_mutex_unlock(&pool->lock);
    if (!chunk)
        chunk = arena_keep(pool->arena, sizeof *chunk);
    if (!chunk)
        return false;
    chunk->next = NULL;
    chunk->length = 0;
    *(list->last ? &list->last->next : &list->first) = chunk;
    list->last = chunk;
    return true;
}
