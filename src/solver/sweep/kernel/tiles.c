#include "solver/sweep/kernel/tiles.h"

#include "base/integer.h"

/* The kernel reads a little below a member's lowest hole. */
enum { SPARED_WORDS = 2 };

struct spare_tile {
    struct spare_tile *next;
};

void tile_pool_init(struct tile_pool *pool, struct arena *arena)
{
    *pool = (struct tile_pool){.arena = arena, .lock = PTHREAD_MUTEX_INITIALIZER};
}

void tile_pool_free(struct tile_pool *pool)
{
    pthread_mutex_destroy(&pool->lock);
}

static struct tile *take_tile(struct tile_pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    struct spare_tile *spare = pool->spare;
    if (spare) {
        pool->spare = spare->next;
        __builtin_prefetch(spare->next, 1);
    }
    pthread_mutex_unlock(&pool->lock);
    return spare ? (void *)spare : arena_keep(pool->arena, sizeof(struct tile));
}

static void release_below(struct band *band, struct tile_pool *pool, int64_t word)
{
    struct tile **tiles = band->tiles.items;
    const int64_t end = min_i64(word, band_word_end(band)) / TILE_WORDS - band->first_tile;
    pthread_mutex_lock(&pool->lock);
    for (; band->released < end; band->released++) {
        struct spare_tile *spare = (void *)tiles[band->released];
        if (spare) {
            spare->next = pool->spare;
            pool->spare = spare;
            tiles[band->released] = NULL;
        }
    }
    pthread_mutex_unlock(&pool->lock);
}

void band_init(struct band *band, int64_t first_column)
{
    *band = (struct band){.first_tile = (int32_t)(first_column / TILE_COLUMNS)};
    for (int member = 0; member < BAND_SIZE; member++) {
        band->lowest[member] = (int32_t)first_column;
        band->last[member] = INT32_MAX;
    }
}

void band_free(struct band *band, struct tile_pool *pool)
{
    release_below(band, pool, INT64_MAX);
    array_free(&band->tiles, pool->arena);
}

struct tile *band_add_tile(struct band *band, struct tile_pool *pool, int64_t word)
{
    const int64_t place = word / TILE_WORDS - band->first_tile;
    if (!array_reserve(&band->tiles, pool->arena, place + 1, sizeof(struct tile *)))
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
    release_below(band, pool, lowest / WORD_BITS - SPARED_WORDS);
}
