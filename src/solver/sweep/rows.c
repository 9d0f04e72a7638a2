#include "solver/sweep/rows.h"

#include <string.h>

#include "base/integer.h"
#include "solver/common/lines.h"

/* Picks stray from the lines, and the kernel asks for more words than it picks in. */
enum { FORGETTING_MARGIN = 2 * TILE_COLUMNS };

void rows_init(struct rows *rows, struct arena *arena, int64_t trace_depth, int64_t horizon)
{
    *rows = (struct rows){.arena = arena, .trace_depth = trace_depth, .horizon = horizon};
}

static void free_band(struct rows *rows, struct tile_pool *pool, struct row_band *band)
{
    band_free(&band->band, pool);
    array_free(&band->trace, rows->arena);
}

void rows_free(struct rows *rows, struct tile_pool *pool)
{
    for (int64_t at = rows->settled / BAND_SIZE; at < rows->band_count; at++)
        free_band(rows, pool, rows_row_band(rows, at * BAND_SIZE));
    array_free(&rows->bands, rows->arena);
    array_free(&rows->news, rows->arena);
    endless_free(&rows->endless, rows->arena);
}

static void add_band(struct rows *rows)
{
    const int64_t first_row = rows->band_count++ * BAND_SIZE;
    struct band *band = rows_band(rows, first_row);
    band_init(band, first_row);
    for (int member = 0; member < BAND_SIZE; member++)
        band->lowest[member] += member;
}

bool rows_reserve(struct rows *rows, int64_t n)
{
    /* A level may look at row n + 1 to learn that it has ended. */
    const int64_t band_count = (n + 1) / BAND_SIZE + 1;
    if (!array_reserve(&rows->bands, rows->arena, band_count, sizeof(struct row_band)))
        return false;
    while (rows->band_count < band_count)
        add_band(rows);
    return true;
}

bool rows_reserve_trace(const struct rows *rows, int64_t r, int64_t n)
{
    return array_reserve(&rows_row_band(rows, r)->trace, rows->arena,
                         max_i64(0, n + 1 - rows_first_traced(rows, r)),
                         sizeof(struct traced_level));
}

uint64_t *rows_new_words(struct rows *rows, struct tile_pool *pool, struct band *band, int64_t word)
{
    if (band_has_forgotten(band, word)) {
        rows->setback = SETBACK_FORGOTTEN_COLUMN;
        return NULL;
    }
    struct tile *tile = band_add_tile(band, pool, word);
    if (!tile)
        return NULL;
    memset(tile, 0, sizeof *tile);
    return tile->words[word % TILE_WORDS];
}

void rows_tidy(const struct rows *rows, struct tile_pool *pool, int64_t r, int64_t n)
{
    struct band *band = rows_band(rows, r);
    band_release_solid(band, pool);
    /* The upper line has passed these columns, and the lower one will not come up to them. */
    const double unneeded = fmax(line_column(LINE_UPPER, (double)n, (double)r),
                                 line_column(LINE_LOWER, (double)rows->horizon, (double)r));
    if (unneeded < (double)n)
        band_forget_above(band, pool, (int64_t)unneeded + FORGETTING_MARGIN);
}

bool rows_settle(struct rows *rows, struct tile_pool *pool, const struct settled_row *row)
{
    struct arena *arena = rows->arena;
    if (rows->news_taken == rows->news_length)
        rows->news_taken = rows->news_length = 0;
    if (!array_reserve(&rows->news, arena, rows->news_length + 2 + row->period, sizeof(int32_t)) ||
        (row->period > 0 && !endless_add(&rows->endless, arena, row)))
        return false;
    int32_t *news = rows->news.items;
    news[rows->news_length++] = (int32_t)row->from_j;
    news[rows->news_length++] = row->period;
    for (int32_t step = 0; step < row->period; step++)
        news[rows->news_length++] = row->pattern[step];
    if (++rows->settled % BAND_SIZE == 0)
        free_band(rows, pool, rows_row_band(rows, row->k));
    return true;
}

bool rows_take_news(struct rows *rows, int64_t end, struct settled_row *row)
{
    if (rows->first_in_news >= end)
        return false;
    const int32_t *item = (const int32_t *)rows->news.items + rows->news_taken;
    *row = (struct settled_row){rows->first_in_news++, item[0], item[1], item[1] ? item + 2 : NULL};
    rows->news_taken += 2 + row->period;
    return true;
}
