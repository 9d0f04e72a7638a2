/* What the four-row sweep remembers from one pass to the next. Here a row is all the bars with the
 * same r and s, and its columns are their q. A row is live while it has a column that is P at no
 * level so far, and may yet be. */
#ifndef CHOMP3_SOLVER_ROWS_FOUR_LIVE_ROWS_H
#define CHOMP3_SOLVER_ROWS_FOUR_LIVE_ROWS_H

#include <stdint.h>

#include "solver/common/arena.h"

enum { FOUR_MAX_LEVEL = UINT16_MAX, CHUNK_WORDS = 2046, ROW_WORD_MASK = (1 << 11) - 1 };

struct row_head {
    uint16_t r;
    uint16_t cap;             /* no greater column can be P */
    uint32_t slab : 10;       /* its s, within its group */
    uint32_t first_word : 11; /* every column of the words before is used */
    uint32_t word_count : 11; /* and none of those after these */
};

/* A head, and then a bit for each column that is used. */
union row_word {
    struct row_head head;
    uint64_t used;
};

struct row_chunk {
    struct row_chunk *next;
    size_t length;
    union row_word words[CHUNK_WORDS];
};

/* Chunks that have been read are filled again. Any thread may use the pool. */
struct chunk_pool {
    struct arena *arena;
    pthread_mutex_t lock;
    struct row_chunk *spare;
};

/* Gives a chunk back, and returns the one after it. */
struct row_chunk *chunk_recycle(struct chunk_pool *pool, struct row_chunk *chunk);

/* {0} is empty. */
struct row_list {
    struct row_chunk *first, *last;
};

bool row_list_extend(struct row_list *list, struct chunk_pool *pool);

/* Room for a row at the end of the list, or NULL. It counts once `last->length` is raised. */
static inline union row_word *row_list_room(struct row_list *list, struct chunk_pool *pool,
                                            size_t words)
{
    if ((!list->last || list->last->length + words > CHUNK_WORDS) && !row_list_extend(list, pool))
        return NULL;
    return list->last->words + list->last->length;
}

#endif
