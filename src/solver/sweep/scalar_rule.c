#include "solver/sweep/scalar_rule.h"

#include "base/integer.h"

enum { NO_COLUMN = -1, NO_MEMORY = -2 };

/* A row or a level. */
struct member {
    struct band *band;
    int index;
};

static int32_t *lowest_of(struct member member)
{
    return &member.band->lowest[member.index];
}

static int32_t *last_of(struct member member)
{
    return &member.band->last[member.index];
}

/* Finds the least column that both are free to use, and marks it in both. */
static int32_t take_column(struct strip *strip, struct member level, struct member row)
{
    const int32_t last = min_int(*last_of(level), *last_of(row));
    for (int32_t q = max_int(*lowest_of(level), *lowest_of(row)); q <= last;) {
        const uint32_t word = (uint32_t)q / WORD_BITS, bit = (uint32_t)q % WORD_BITS;
        uint64_t *in_level = strip_words(strip, level.band, word);
        uint64_t *in_row = rows_words(strip->rows, row.band, word);
        if (!in_level || !in_row)
            return NO_MEMORY;
        const uint64_t unused = ~(in_level[level.index] | in_row[row.index]) >> bit << bit;
        const int32_t found = (int32_t)(word * WORD_BITS) + trailing_ones(~unused);
        if (unused && found <= last) {
            in_level[level.index] |= unused & -unused;
            in_row[row.index] |= unused & -unused;
            return found;
        }
        /* Whichever of the two set the search going here has fallen behind its holes. */
        if (*lowest_of(level) == q)
            *lowest_of(level) += trailing_ones(in_level[level.index] >> bit);
        if (*lowest_of(row) == q)
            *lowest_of(row) += trailing_ones(in_row[row.index] >> bit);
        q = found;
    }
    return NO_COLUMN;
}

static bool record(struct strip *strip, int64_t n, int64_t q, int64_t r)
{
    if (rows_is_traced(strip->rows, n, r))
        *rows_traced_pick(strip->rows, n, r) = (int32_t)q;
    if (strip->listed)
        *strip->listed++ = position_of_rows(n, q, r);
    return !strip->slots || slots_put(strip->slots, n, q, r);
}

static void end_level(struct strip *strip, struct member level, struct tally *tally, int32_t row)
{
    *last_of(level) = LEVEL_ENDED;
    tally->end_row = row;
    strip->unended--;
}

static bool solve_level(struct strip *strip, int place, int32_t first_row, int32_t end_row)
{
    const struct member level = {&strip->set.bands[place / BAND_SIZE], place % BAND_SIZE};
    const int32_t n = strip->set.levels[place];
    struct tally *tally = &strip->tallies[n - strip->first_level];
    struct band *row_band = rows_band(strip->rows, first_row);

    for (int32_t r = first_row; r < end_row && *last_of(level) != LEVEL_ENDED; r++) {
        const struct member row = {row_band, (int)((uint32_t)r % BAND_SIZE)};
        *lowest_of(level) = max_int(*lowest_of(level), r);
        const int32_t q = take_column(strip, level, row);
        if (q == NO_COLUMN) {
            if (*lowest_of(level) > n)
                end_level(strip, level, tally, r);
            else
                tally->skipped++;
            continue;
        }
        if (q == NO_MEMORY || !record(strip, n, q, r))
            return false;
        if (q == n) {
            *last_of(row) = n;
            tally->openings[tally->opening_count++] = (struct move){MOVE_4, {0, q - r, r}};
        }
        if (q == r) {
            end_level(strip, level, tally, r + 1);
            tally->openings[tally->opening_count++] = (struct move){MOVE_5, {n - q, 0, r}};
        }
    }
    return true;
}

bool scalar_rule_solve(struct strip *strip, const struct patch *patch)
{
    const int32_t first_row = (int32_t)max_i64(patch->first_row, strip->rows->settled);
    const int32_t end_row = (int32_t)patch->first_row + patch->row_count;
    for (int at = 0; at < patch->level_count; at++)
        if (!solve_level(strip, patch->first_place + at, first_row, end_row))
            return false;
    return true;
}
