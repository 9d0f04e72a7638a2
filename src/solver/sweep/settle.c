/* Every row below this one has finished or is on its cycle, so its future depends on its own holes
 * and on the endless rows alone. It is run ahead by itself. If after t levels its holes are the
 * same but t columns higher, and all that it has asked of the endless rows repeats after t levels
 * too, then it repeats for ever. */
#include "solver/sweep/settle.h"

#include <string.h>

#include "base/integer.h"

/* A row is run ahead by this many levels at first, and by more the longer it is overdue. */
enum { LEAST_RUN = 12 };

enum proof { PROOF_FOUND, PROOF_NOT_YET, PROOF_FAILED };

struct trial {
    struct rows *rows;
    const struct band *band;
    int64_t r, level;
    int64_t lowest, end; /* its lowest hole, and one more than its highest used column */
    int64_t run;         /* the most levels to run ahead */
    /* For each column from `lowest` on, the i with which the run picked it, USED_BEFORE, or 0. */
    int32_t *picked;
};

enum { USED_BEFORE = -1 };

static int64_t end_of_used(const struct band *band, int member, int64_t lowest)
{
    for (int64_t word = band_word_end(band) - 1; word >= lowest / WORD_BITS; word--) {
        const uint64_t *words = band_words(band, word);
        if (words && words[member])
            return max_i64(lowest, (word + 1) * WORD_BITS - __builtin_clzll(words[member]));
    }
    return lowest;
}

/* Is the row, with `t` more picks, as it was at the start but t columns higher? */
static bool has_come_round(const struct trial *trial, int64_t t)
{
    /* The number of picks leaves no room for a used column above these. */
    for (int64_t at = 0; at < trial->end - trial->lowest + t; at++)
        if ((trial->picked[at] != 0) != (at < t || trial->picked[at - t] == USED_BEFORE))
            return false;
    return true;
}

/* Returns a number of levels after which the row repeats, or 0. */
static int64_t run_ahead(const struct trial *trial)
{
    int64_t period = 1, first_hole = 0;
    for (int64_t t = 1; t <= trial->run; t++) {
        const int64_t n = trial->level + t;
        /* Beyond this lies either a cap, or a column too high for the row to come round in time. */
        const int64_t end = min_i64(n, trial->end + trial->run) - trial->lowest;
        int64_t at = first_hole;
        while (at < end && (trial->picked[at] || endless_picks(&trial->rows->endless, n,
                                                               n - trial->lowest - at, &period)))
            at++;
        if (at >= end)
            return 0;
        trial->picked[at] = (int32_t)(n - trial->lowest - at);
        while (trial->picked[first_hole])
            first_hole++;
        if (first_hole == t && t % period == 0 && has_come_round(trial, t))
            return t;
    }
    return 0;
}

/* Fills cycle[q % t] with the i of column q, and returns the least period of that. */
static int32_t read_cycle(const struct trial *trial, int64_t t, int32_t *cycle)
{
    for (int64_t at = 0; at < trial->end - trial->lowest + t; at++)
        if (trial->picked[at] > 0)
            cycle[(trial->lowest + at) % t] = trial->picked[at];
    int32_t period = 1;
    while (t % period != 0 ||
           memcmp(cycle, cycle + period, (size_t)(t - period) * sizeof *cycle) != 0)
        period++;
    return period;
}

/* The least column from which every pick is on the cycle, or -1 if the trace cannot tell. */
static int64_t start_of_cycle(const struct trial *trial, const int32_t *cycle, int32_t period)
{
    int64_t q = trial->end - 1;
    for (; q >= trial->r; q--) {
        if (!band_has_used(trial->band, (int)(trial->r % BAND_SIZE), q))
            continue; /* The cycle will fill this hole. */
        const int64_t n = q + cycle[period > 1 ? q % period : 0];
        if (n < rows_first_traced(trial->rows, trial->r))
            return -1;
        const int32_t *picks =
            n <= trial->level ? rows_traced_picks(trial->rows, trial->r, n) : NULL;
        if (!picks || picks[trial->r % BAND_SIZE] != q)
            break;
    }
    return q + 1;
}

static enum proof prove_endless(struct trial *trial, struct array *scratch, struct settled_row *row)
{
    const int64_t columns = trial->end - trial->lowest + trial->run + 1;
    if (!array_reserve(scratch, trial->rows->arena, columns + trial->run, sizeof(int32_t)))
        return PROOF_FAILED;
    trial->picked = memset(scratch->items, 0, (size_t)columns * sizeof(int32_t));
    for (int64_t q = trial->lowest; q < trial->end; q++)
        if (band_has_used(trial->band, (int)(trial->r % BAND_SIZE), q))
            trial->picked[q - trial->lowest] = USED_BEFORE;

    const int64_t t = run_ahead(trial);
    if (t == 0)
        return PROOF_NOT_YET;
    int32_t *cycle = trial->picked + columns;
    const int32_t period = read_cycle(trial, t, cycle);
    const int64_t start = start_of_cycle(trial, cycle, period);
    if (start < 0) {
        trial->rows->setback = SETBACK_SHORT_TRACE;
        return PROOF_FAILED;
    }

    int32_t *pattern = scratch->items;
    for (int32_t step = 0; step < period; step++)
        pattern[step] = cycle[(start + step) % period];
    *row = (struct settled_row){trial->r, start - trial->r, period, pattern};
    return PROOF_FOUND;
}

/* Tries the lowest unsettled row. The pattern that it finds is kept in `scratch`. */
static enum proof prove(struct rows *rows, int64_t level, struct array *scratch,
                        struct settled_row *row)
{
    const int64_t r = rows->settled;
    const int member = (int)(r % BAND_SIZE);
    struct band *band = rows_band(rows, r);
    if (band->forgotten != NOTHING_FORGOTTEN) {
        rows->setback = SETBACK_FORGOTTEN_COLUMN;
        return PROOF_FAILED;
    }
    const int64_t lowest = band_raise_lowest(band, member), cap = band->last[member];
    if (lowest > cap) {
        *row = (struct settled_row){.k = r, .from_j = cap + 1 - r};
        return PROOF_FOUND;
    }
    /* A row with a hole at j = 0 has yet to end a level, which no settled row may do. */
    if (cap != NO_CAP || lowest == r)
        return PROOF_NOT_YET;
    struct trial trial = {.rows = rows,
                          .band = band,
                          .r = r,
                          .level = level,
                          .lowest = lowest,
                          .end = end_of_used(band, member, lowest),
                          .run = LEAST_RUN + 2 * max_i64(0, level - 2 * r)};
    return prove_endless(&trial, scratch, row);
}

bool settle_rows(struct rows *rows, struct tile_pool *pool, int64_t n, int64_t end)
{
    struct array scratch = {0};
    enum proof proof = PROOF_FOUND;
    while (proof == PROOF_FOUND && rows->settled < end) {
        struct settled_row row;
        proof = prove(rows, n, &scratch, &row);
        if (proof == PROOF_FOUND && !rows_settle(rows, pool, &row))
            proof = PROOF_FAILED;
    }
    array_free(&scratch, rows->arena);
    return proof != PROOF_FAILED;
}
