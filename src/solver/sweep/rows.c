#include "solver/sweep/rows.h"

#include <string.h>

#include "base/integer.h"

void rows_init(struct rows *rows, struct tile_pool *pool, int64_t trace_depth)
{
    *rows = (struct rows){.pool = pool, .trace_depth = trace_depth};
}

static void free_band(struct rows *rows, struct row_band *band)
{
    band_free(&band->band, rows->pool);
    array_free(&band->trace, rows->pool->arena);
}

void rows_free(struct rows *rows)
{
    for (int64_t at = rows->settled / BAND_SIZE; at < rows->band_count; at++)
        free_band(rows, rows_row_band(rows, at * BAND_SIZE));
    array_free(&rows->bands, rows->pool->arena);
    endless_free(&rows->endless, rows->pool->arena);
}

static void add_band(struct rows *rows)
{
    const int64_t first_row = rows->band_count++ * BAND_SIZE;
    struct row_band *added = rows_row_band(rows, first_row);
    band_init(&added->band, first_row);
    for (int member = 0; member < BAND_SIZE; member++)
        added->band.lowest[member] += member;
    added->first_traced = max_i64(0, 2 * first_row - rows->trace_depth);
}

bool rows_reserve(struct rows *rows, int64_t n)
{
    struct arena *arena = rows->pool->arena;
    /* A level may look at row n + 1 to learn that it has ended. */
    const int64_t band_count = (n + 1) / BAND_SIZE + 1;
    if (!array_reserve(&rows->bands, arena, band_count, sizeof(struct row_band)))
        return false;
    while (rows->band_count < band_count)
        add_band(rows);

    for (int64_t at = rows->settled / BAND_SIZE; at < band_count; at++) {
        struct row_band *band = rows_row_band(rows, at * BAND_SIZE);
        if (n < band->first_traced)
            break;
        if (!array_reserve(&band->trace, arena, n - band->first_traced + 1,
                           sizeof(struct traced_level)))
            return false;
    }
    return true;
}

uint64_t *rows_new_words(const struct rows *rows, struct band *band, int64_t word)
{
    struct tile *tile = band_add_tile(band, rows->pool, word);
    if (!tile)
        return NULL;
    memset(tile, 0, sizeof *tile);
    return tile->words[word % TILE_WORDS];
}

bool rows_settle(struct rows *rows, const struct settled_row *row)
{
    if (row->period > 0 && !endless_add(&rows->endless, rows->pool->arena, row))
        return false;
    if (++rows->settled % BAND_SIZE == 0)
        free_band(rows, rows_row_band(rows, row->k));
    return true;
}

void rows_release_solid(struct rows *rows)
{
    for (int64_t at = rows->settled / BAND_SIZE; at < rows->band_count; at++)
        band_release_solid(rows_band(rows, at * BAND_SIZE), rows->pool);
}
