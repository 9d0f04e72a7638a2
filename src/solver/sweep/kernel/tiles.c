#include "solver/sweep/kernel/tiles.h"

#include "base/integer.h"

/* The kernel reads a little below a member's lowest hole. */
enum { SPARED_WORDS = 3 };

struct spare_tile {
    struct spare_tile *next;
};

void tile_store_init(struct tile_store *store, struct arena *arena)
{
    *store = (struct tile_store){arena, PTHREAD_MUTEX_INITIALIZER, {.store = store}};
}

void tile_store_free(struct tile_store *store)
{
    pthread_mutex_destroy(&store->lock);
}

static struct tile *take_spare(struct tile_pool *pool)
{
    struct spare_tile *spare = pool->spare;
    if (spare)
        pool->spare = spare->next;
    return (void *)spare;
}

static struct tile *take_tile(struct tile_pool *pool)
{
    if (pool->spare)
        return take_spare(pool);
    struct tile_store *store = pool->store;
    pthread_mutex_lock(&store->lock);
    struct tile *tile = take_spare(&store->pool);
    pthread_mutex_unlock(&store->lock);
    return tile ? tile : arena_keep(store->arena, sizeof *tile);
}

static void give_back(struct tile_pool *pool, struct tile *tile)
{
    struct spare_tile *spare = (void *)tile;
    if (spare) {
        spare->next = pool->spare;
        pool->spare = spare;
    }
}

void tile_pool_drain(struct tile_pool *pool)
{
    while (pool->spare)
        give_back(&pool->store->pool, take_spare(pool));
}

void band_release_below(struct band *band, struct tile_pool *pool, int64_t word)
{
    struct tile **tiles = band->tiles.items;
    const int64_t end = min_i64(word, band_word_end(band)) / TILE_WORDS - band->first_tile;
    for (; band->released < end; band->released++) {
        give_back(pool, tiles[band->released]);
        tiles[band->released] = NULL;
    }
}

void band_init(struct band *band, int64_t first_column)
{
    *band = (struct band){.first_tile = (int32_t)(first_column / TILE_COLUMNS),
                          .forgotten = NOTHING_FORGOTTEN};
    for (int member = 0; member < BAND_SIZE; member++) {
        band->lowest[member] = (int32_t)first_column;
        band->last[member] = INT32_MAX;
    }
}

void band_free(struct band *band, struct tile_pool *pool)
{
    band_release_below(band, pool, INT64_MAX);
    array_free(&band->tiles, pool->store->arena);
}

struct tile *band_add_tile(struct band *band, struct tile_pool *pool, int64_t word)
{
    const int64_t place = word / TILE_WORDS - band->first_tile;
    if (!array_reserve(&band->tiles, pool->store->arena, place + 1, sizeof(struct tile *)))
        return NULL;
    struct tile **tiles = band->tiles.items;
    return tiles[place] = take_tile(pool);
}

bool band_has_used(const struct band *band, int member, int64_t column)
{
    if (column < band->lowest[member])
        return true;
    const uint64_t *words = band_words(band, column / WORD_BITS);
    return words && words[member] >> column % WORD_BITS & 1;
}

int64_t band_raise_lowest(struct band *band, int member)
{
    int32_t *lowest = &band->lowest[member];
    for (;;) {
        const uint64_t *words = band_words(band, *lowest / WORD_BITS);
        const int used = words ? trailing_ones(words[member] >> *lowest % WORD_BITS) : 0;
        if (used == 0)
            return *lowest;
        *lowest += used;
    }
}

void band_release_solid(struct band *band, struct tile_pool *pool)
{
    /* The last member is the slowest as a rule, so one look dismisses most bands. */
    int lowest = band->lowest[BAND_SIZE - 1];
    if (lowest / WORD_BITS < band_first_word(band) + TILE_WORDS + SPARED_WORDS)
        return;
    for (int member = 0; member < BAND_SIZE; member++)
        lowest = min_int(lowest, band->lowest[member]);
    band_release_below(band, pool, lowest / WORD_BITS - SPARED_WORDS);
}

void band_forget_above(struct band *band, struct tile_pool *pool, int64_t column)
{
    struct tile **tiles = band->tiles.items;
    const int64_t last_kept = max_i64(0, column / TILE_COLUMNS - band->first_tile);
    const int64_t end =
        min_i64(band->forgotten, band_word_end(band) / TILE_WORDS - band->first_tile);
    for (int64_t place = end - 1; place > last_kept; place--) {
        if (tiles[place])
            band->forgotten = (int32_t)place;
        give_back(pool, tiles[place]);
        tiles[place] = NULL;
    }
}
