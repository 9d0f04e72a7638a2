/* The live state of a sweep: what it must know of every row to solve the next level. */
#ifndef CHOMP3_SOLVER_SWEEP_ROWS_H
#define CHOMP3_SOLVER_SWEEP_ROWS_H

#include "solver/sweep/endless.h"
#include "solver/sweep/kernel/tiles.h"

/* A row's `last` column is its cap, or NO_CAP. */
enum { NO_CAP = INT32_MAX };

/* To find where a row's pattern begins, settling looks back at its last picks. So the picks of a
 * band from row r on are traced from level 2r - trace_depth on. */
struct traced_level {
    int32_t picks[BAND_SIZE]; /* not above 0 where a row made none */
};

struct row_band {
    struct band band;
    struct array trace;
};

/* A guess that has proved wrong, so that the sweep must start again. */
enum setback { SETBACK_NONE, SETBACK_SHORT_TRACE, SETBACK_FORGOTTEN_COLUMN };

struct rows {
    struct arena *arena;
    int64_t trace_depth;
    int64_t
        horizon; /* columns are forgotten if the lines say that no level up to this needs them */
    struct array bands;
    int64_t band_count;
    _Atomic enum setback setback;

    /* The rest is for the one thread whose turn it is to settle rows. */
    int64_t settled; /* every row below this one */
    struct endless endless;
    struct array news; /* the from_j, period and pattern of each row that has settled lately */
    int64_t news_taken, news_length, first_in_news;
};

void rows_init(struct rows *rows, struct arena *arena, int64_t trace_depth, int64_t horizon);
void rows_free(struct rows *rows, struct tile_pool *pool);

/* Makes ready for the levels up to n. Until the next call, bands do not move. */
bool rows_reserve(struct rows *rows, int64_t n);

/* Takes the lowest unsettled row out of the sweep, and adds it to the news. */
bool rows_settle(struct rows *rows, struct tile_pool *pool, const struct settled_row *row);

/* Takes the oldest row from the news, if it is below row `end`. Its pattern lasts until another row
 * settles. */
bool rows_take_news(struct rows *rows, int64_t end, struct settled_row *row);

/* Gives back the tiles of row r's band that the levels after n will not need. */
void rows_tidy(const struct rows *rows, struct tile_pool *pool, int64_t r, int64_t n);

static inline struct row_band *rows_row_band(const struct rows *rows, int64_t r)
{
    return (struct row_band *)rows->bands.items + (uint64_t)r / BAND_SIZE;
}

static inline struct band *rows_band(const struct rows *rows, int64_t r)
{
    return &rows_row_band(rows, r)->band;
}

/* A word of every row in a band. NULL if out of memory, or after a setback. */
uint64_t *rows_new_words(struct rows *rows, struct tile_pool *pool, struct band *band,
                         int64_t word);

static inline uint64_t *rows_words(struct rows *rows, struct tile_pool *pool, struct band *band,
                                   int64_t word)
{
    uint64_t *words = band_words(band, word);
    return words ? words : rows_new_words(rows, pool, band, word);
}

/* The level at which the trace of row r's band begins. */
static inline int64_t rows_first_traced(const struct rows *rows, int64_t r)
{
    return max_i64(0, 2 * (r - r % BAND_SIZE) - rows->trace_depth);
}

/* Makes room in the trace of row r's band for the levels up to n. */
bool rows_reserve_trace(const struct rows *rows, int64_t r, int64_t n);

/* The picks of row r's band at level n, or NULL if the trace has no place for them. */
static inline int32_t *rows_traced_picks(const struct rows *rows, int64_t r, int64_t n)
{
    const struct array *trace = &rows_row_band(rows, r)->trace;
    struct traced_level *levels = trace->items;
    const uint64_t at = (uint64_t)(n - rows_first_traced(rows, r));
    return at < trace->bytes / sizeof *levels ? levels[at].picks : NULL;
}

#endif
