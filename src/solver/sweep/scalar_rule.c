#include "solver/sweep/scalar_rule.h"

#include "solver/common/pick.h"

enum { NO_WORD = UINT32_MAX >> 1 };

/* A level on its way up through a band of rows. Each pick waits for the level's word as the last
 * one left it, so that word is held in a variable for as long as the picks stay in it. */
struct ascent {
    struct strip *strip;
    struct band *levels, *rows;
    size_t level, row; /* members of those */
    uint32_t word;
    uint64_t *held, *level_word; /* the variable, and where it goes back to */
    uint64_t *row_words;
};

__attribute__((always_inline)) static inline struct pick_words find_words(void *context,
                                                                          uint32_t word)
{
    struct ascent *ascent = context;
    if (__builtin_expect(word != ascent->word, 0)) {
        struct strip *strip = ascent->strip;
        *ascent->level_word = *ascent->held;
        uint64_t *level_words = strip_words(strip, ascent->levels, word);
        ascent->row_words = rows_words(strip->rows, &strip->pool, ascent->rows, word);
        if (!level_words || !ascent->row_words)
            return (struct pick_words){ascent->held, NULL, 0};
        ascent->word = word;
        ascent->level_word = level_words + ascent->level;
        *ascent->held = *ascent->level_word;
    }
    return (struct pick_words){ascent->held, ascent->row_words + ascent->row, 0};
}

/* Takes note of anything but a plain pick. Returns whether the level goes on. */
static bool tally_up(struct tally *tally, int32_t *cap, int32_t n, int32_t q, int32_t r,
                     int32_t lowest)
{
    if (q == n) {
        *cap = n;
        tally->cap_row = r;
    }
    if (q == r) {
        tally->stop_row = r;
        tally->end_row = r + 1;
        return false;
    }
    if (q == PICK_NONE && lowest > n) {
        tally->end_row = r;
        return false;
    }
    tally->skipped += q == PICK_NONE;
    return true;
}

/* Takes a level from a row to the end of its band, and writes its picks by their places in that.
 * Returns the row that it has come to, or -1 if out of memory. */
__attribute__((noinline)) static int32_t climb_band(struct strip *strip, int place, int32_t r,
                                                    int32_t *picks)
{
    uint64_t held = 0, nowhere;
    struct ascent ascent = {strip,
                            &strip->set.bands[place / BAND_SIZE],
                            rows_band(strip->rows, r),
                            (size_t)place % BAND_SIZE,
                            (size_t)r % BAND_SIZE,
                            .word = NO_WORD,
                            .held = &held,
                            .level_word = &nowhere};
    const int32_t n = strip->set.levels[place];
    struct tally *tally = strip_tally(strip, n);
    int32_t lowest = ascent.levels->lowest[ascent.level];
    for (; ascent.row < BAND_SIZE; ascent.row++, r++) {
        int32_t *cap = &ascent.rows->last[ascent.row];
        lowest = max_int(lowest, r);
        const int32_t q = picks[ascent.row] = pick_column(&lowest, &ascent.rows->lowest[ascent.row],
                                                          min_int(n, *cap), find_words, &ascent);
        if (__builtin_expect(q > r && q < n, 1))
            continue;
        if (q == PICK_NO_MEMORY)
            return -1;
        if (!tally_up(tally, cap, n, q, r, lowest)) {
            ascent.levels->last[ascent.level] = LEVEL_ENDED;
            strip->unended--;
            r = tally->end_row;
            break;
        }
    }
    *ascent.level_word = held;
    ascent.levels->lowest[ascent.level] = lowest;
    return r;
}

/* False if out of memory. */
static bool record_picks(struct strip *strip, int32_t n, const int32_t *picks, int32_t first_row,
                         int32_t end_row)
{
    if (strip->watched_row >= first_row && strip->watched_row < end_row)
        strip_tally(strip, n)->watched_column = picks[strip->watched_row % BAND_SIZE];
    for (int32_t r = first_row; strip->listed && r < end_row; r++)
        if (picks[r % BAND_SIZE] != PICK_NONE)
            *strip->listed++ = position_of_rows(n, picks[r % BAND_SIZE], r);
    return !strip->slots || slots_put(strip->slots, n, (struct row_range){first_row, end_row - 1},
                                      &picks[first_row % BAND_SIZE]);
}

bool scalar_rule_solve(struct strip *strip, const struct patch *patch)
{
    const int end_place = patch->first_place + patch->level_count;
    if (!rows_reserve_trace(strip->rows, patch->first_row, strip->set.levels[end_place - 1]))
        return false;
    int32_t untraced[BAND_SIZE];
    for (int place = patch->first_place; place < end_place; place++) {
        if (strip->set.bands[place / BAND_SIZE].last[place % BAND_SIZE] == LEVEL_ENDED)
            continue;
        const int32_t n = strip->set.levels[place];
        const int32_t first_row =
            max_int((int32_t)patch->first_row, strip_tally(strip, n)->first_row);
        int32_t *traced = rows_traced_picks(strip->rows, first_row, n);
        int32_t *picks = traced ? traced : untraced;
        const int32_t end_row = climb_band(strip, place, first_row, picks);
        if (end_row < 0 || !record_picks(strip, n, picks, first_row, end_row))
            return false;
    }
    return true;
}
