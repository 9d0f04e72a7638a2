/* The tile store: for each row, and each level under way, the set of columns that it has used. */
#ifndef CHOMP3_SOLVER_SWEEP_KERNEL_TILES_H
#define CHOMP3_SOLVER_SWEEP_KERNEL_TILES_H

#include "solver/common/arena.h"
#include "solver/common/pick.h"

enum { BAND_SIZE = 64, TILE_WORDS = 8, TILE_COLUMNS = TILE_WORDS * WORD_BITS };

/* 512 columns of a band. The same word of all members lies together, ready for a vector. */
struct tile {
    uint64_t words[TILE_WORDS][BAND_SIZE];
};

/* Recycles tiles for one thread, the newest first. A strip uses up tiles on one side about as fast
 * as it needs them on the other, so most are still in the cache when they are used again. */
struct tile_pool {
    struct tile_store *store;
    struct spare_tile *spare;
};

/* Where the pools go when they are empty. */
struct tile_store {
    struct arena *arena;
    pthread_mutex_t lock;
    struct tile_pool pool; /* between rounds, for the caller's thread */
};

enum { NOTHING_FORGOTTEN = INT32_MAX };

/* 64 rows, or 64 levels: its members. One thread at a time may use a band. */
struct band {
    /* A member can pick only from `lowest` to `last`. The lowest may be used already. */
    int32_t lowest[BAND_SIZE], last[BAND_SIZE];
    struct array tiles; /* a pointer for each from `first_tile` on; NULL where none is needed */
    int32_t first_tile;
    int32_t released;  /* how many of those have been given back, as they had no hole */
    int32_t forgotten; /* the first that was given back with holes, or NOTHING_FORGOTTEN */
};

void tile_store_init(struct tile_store *store, struct arena *arena);
void tile_store_free(struct tile_store *store);

/* Hands its tiles to the store, while no other thread is at work. */
void tile_pool_drain(struct tile_pool *pool);

/* Every member starts with no column used, and free to pick from `first_column` on. */
void band_init(struct band *band, int64_t first_column);
void band_free(struct band *band, struct tile_pool *pool);

/* No word below this one may be asked for. */
static inline int64_t band_first_word(const struct band *band)
{
    return (int64_t)(band->first_tile + band->released) * TILE_WORDS;
}

/* One more than the last word that can have a tile. */
static inline int64_t band_word_end(const struct band *band)
{
    return (band->first_tile + (int64_t)(band->tiles.bytes / sizeof(struct tile *))) * TILE_WORDS;
}

/* That word of every member, or NULL if it has no tile. */
static inline uint64_t *band_words(const struct band *band, int64_t word)
{
    if (word >= band_word_end(band))
        return NULL;
    struct tile *const *tiles = band->tiles.items;
    struct tile *tile = tiles[(uint64_t)word / TILE_WORDS - (uint64_t)band->first_tile];
    return tile ? tile->words[(uint64_t)word % TILE_WORDS] : NULL;
}

/* Asks the cache for them. It is always inlined, lest the compiler drop a call with no effect. */
__attribute__((always_inline)) static inline void prefetch_bytes(const void *start, size_t count)
{
#pragma GCC unroll 8
    for (size_t at = 0; at < count; at += CACHE_LINE)
        __builtin_prefetch((const char *)start + at, 1);
}

/* Asks the cache for what band_words() will read. */
__attribute__((always_inline)) static inline void band_prefetch_tiles(const struct band *band,
                                                                      int64_t word)
{
    if (word >= band_first_word(band) && word < band_word_end(band))
        __builtin_prefetch((struct tile **)band->tiles.items + word / TILE_WORDS -
                           band->first_tile);
}

/* A tile for a word that has none, for the caller to fill. */
struct tile *band_add_tile(struct band *band, struct tile_pool *pool, int64_t word);

bool band_has_used(const struct band *band, int member, int64_t column);

/* Moves the member's `lowest` past the columns that its tiles hold as used, and returns it. */
int64_t band_raise_lowest(struct band *band, int member);

/* Gives back the tiles that lie wholly below a word. */
void band_release_below(struct band *band, struct tile_pool *pool, int64_t word);

/* Gives back the tiles that lie well below every member's `lowest`. */
void band_release_solid(struct band *band, struct tile_pool *pool);

/* Gives back the tiles that lie wholly above a column. What they held is then unknown. */
void band_forget_above(struct band *band, struct tile_pool *pool, int64_t column);

static inline bool band_has_forgotten(const struct band *band, int64_t word)
{
    return word / TILE_WORDS - band->first_tile >= band->forgotten;
}

#endif
