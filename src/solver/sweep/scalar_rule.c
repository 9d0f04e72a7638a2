#include "solver/sweep/scalar_rule.h"

#include "solver/common/pick.h"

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

struct meeting {
    struct strip *strip;
    struct member level, row;
};

static inline struct pick_words find_words(void *context, uint32_t word)
{
    const struct meeting *meeting = context;
    uint64_t *levels = strip_words(meeting->strip, meeting->level.band, word);
    uint64_t *rows = rows_words(meeting->strip->rows, meeting->row.band, word);
    if (!levels || !rows)
        return (struct pick_words){0};
    return (struct pick_words){levels + meeting->level.index, rows + meeting->row.index, 0};
}

static int32_t take_column(struct strip *strip, struct member level, struct member row)
{
    return pick_column(lowest_of(level), lowest_of(row), min_int(*last_of(level), *last_of(row)),
                       find_words, &(struct meeting){strip, level, row});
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
        if (q == PICK_NONE) {
            if (*lowest_of(level) > n)
                end_level(strip, level, tally, r);
            else
                tally->skipped++;
            continue;
        }
        if (q == PICK_NO_MEMORY || !record(strip, n, q, r))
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
