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

/* Recycles tiles, for any thread. */
struct tile_pool {
    struct arena *arena;
    pthread_mutex_t lock;
    struct spare_tile *spare;
};

/* 64 rows, or 64 levels: its members. One thread at a time may use a band. */
struct band {
    /* A member can pick only from `lowest` to `last`. The lowest may be used already. */
    int32_t lowest[BAND_SIZE], last[BAND_SIZE];
    struct array tiles; /* a pointer for each from `first_tile` on; NULL where none is needed */
    int32_t first_tile;
    int32_t released; /* how many of those have been given back */
};

void tile_pool_init(struct tile_pool *pool, struct arena *arena);
void tile_pool_free(struct tile_pool *pool);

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

/* A tile for a word that has none, for the caller to fill. */
struct tile *band_add_tile(struct band *band, struct tile_pool *pool, int64_t word);

bool band_has_used(const struct band *band, int member, int64_t column);

/* Moves the member's `lowest` past the columns that its tiles hold as used, and returns it. */
int64_t band_raise_lowest(struct band *band, int member);

/* Gives back the tiles that lie well below every member's `lowest`. */
void band_release_solid(struct band *band, struct tile_pool *pool);

#endif
