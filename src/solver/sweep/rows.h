/* The live state of a sweep: what it must know of every row to solve the next level. */
#ifndef CHOMP3_SOLVER_SWEEP_ROWS_H
#define CHOMP3_SOLVER_SWEEP_ROWS_H

#include "solver/sweep/endless.h"

/* A row's `last` column is its cap, or NO_CAP. */
enum { NO_CAP = INT32_MAX };

/* To find where a row's pattern begins, settling looks back at its last picks. So the picks of row
 * r are traced from level 2r - trace_depth on. Where it made none, the trace holds 0. */
struct traced_level {
    int32_t picks[BAND_SIZE];
};

struct row_band {
    struct band band;
    struct array trace;
    int64_t first_traced; /* the level at which the trace begins */
};

struct rows {
    struct tile_pool *pool;
    int64_t trace_depth;
    int64_t level;   /* the last that is solved */
    int64_t settled; /* every row below this one */
    struct endless endless;
    struct array bands;
    int64_t band_count;
};

/* The most levels that may pass, from this one, before the sweep next settles rows. Meanwhile those
 * that could have settled go on picking, by the scalar rule. */
static inline int64_t rows_longest_round(int64_t level)
{
    return 128 + level / 256;
}

void rows_init(struct rows *rows, struct tile_pool *pool, int64_t trace_depth);
void rows_free(struct rows *rows);

/* Makes ready for the levels up to n. Until the next call, bands do not move. */
bool rows_reserve(struct rows *rows, int64_t n);

/* Takes the lowest unsettled row out of the sweep. */
bool rows_settle(struct rows *rows, const struct settled_row *row);

/* Gives back the tiles that have no hole left. */
void rows_release_solid(struct rows *rows);

static inline struct row_band *rows_row_band(const struct rows *rows, int64_t r)
{
    return (struct row_band *)rows->bands.items + (uint64_t)r / BAND_SIZE;
}

static inline struct band *rows_band(const struct rows *rows, int64_t r)
{
    return &rows_row_band(rows, r)->band;
}

/* A word of every row in a band. NULL if out of memory. */
uint64_t *rows_new_words(const struct rows *rows, struct band *band, int64_t word);

static inline uint64_t *rows_words(const struct rows *rows, struct band *band, int64_t word)
{
    uint64_t *words = band_words(band, word);
    return words ? words : rows_new_words(rows, band, word);
}

static inline bool rows_is_traced(const struct rows *rows, int64_t n, int64_t r)
{
    return n >= 2 * r - rows->trace_depth;
}

static inline int32_t *rows_traced_pick(const struct rows *rows, int64_t n, int64_t r)
{
    const struct row_band *band = rows_row_band(rows, r);
    struct traced_level *trace = band->trace.items;
    return &trace[n - band->first_traced].picks[(uint64_t)r % BAND_SIZE];
}

#endif
