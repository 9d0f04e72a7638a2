#include "solver/sweep/endless.h"

#include <string.h>

#include "base/integer.h"

/* The periods of all but a few rows in 10,000 divide this. */
enum { COMMON_PERIOD = 12 };

struct endless_row {
    int32_t k, period;
    int32_t first_pick;
    int32_t least_i;
    int32_t greatest_i; /* of this row and all below it */
};

/* 64 values of i at each phase. The least is in the top bit, since columns run against i. */
struct mask_word {
    uint64_t phases[COMMON_PERIOD];
};

static int64_t pick_i(const struct endless *endless, const struct endless_row *row, int64_t n)
{
    const int32_t *picks = endless->picks.items;
    return picks[row->first_pick + (row->period > 1 ? n % row->period : 0)];
}

static int32_t greatest_i(const struct endless *endless)
{
    const struct endless_row *rows = endless->rows.items;
    return endless->count > 0 ? rows[endless->count - 1].greatest_i : 0;
}

static bool add_to_masks(struct endless *endless, struct arena *arena,
                         const struct endless_row *row)
{
    const int64_t words = row->greatest_i / WORD_BITS + 1;
    if (!array_reserve(&endless->masks, arena, words, sizeof(struct mask_word)))
        return false;
    endless->mask_words = words;
    struct mask_word *masks = endless->masks.items;
    for (int phase = 0; phase < COMMON_PERIOD; phase++) {
        const int64_t i = pick_i(endless, row, phase);
        masks[i / WORD_BITS].phases[phase] |= UINT64_C(1) << (WORD_BITS - 1 - i % WORD_BITS);
    }
    return true;
}

static bool add_to_rare(struct endless *endless, struct arena *arena, const struct endless_row *row)
{
    if (!array_reserve(&endless->rare, arena, endless->rare_count + 1, sizeof *row))
        return false;
    struct endless_row *rare = endless->rare.items;
    rare[endless->rare_count++] = *row;
    return true;
}

bool endless_add(struct endless *endless, struct arena *arena, const struct settled_row *row)
{
    if (!array_reserve(&endless->rows, arena, endless->count + 1, sizeof(struct endless_row)) ||
        !array_reserve(&endless->picks, arena, endless->pick_count + row->period, sizeof(int32_t)))
        return false;
    struct endless_row *added = (struct endless_row *)endless->rows.items + endless->count;
    *added = (struct endless_row){.k = (int32_t)row->k,
                                  .period = row->period,
                                  .first_pick = (int32_t)endless->pick_count,
                                  .least_i = INT32_MAX,
                                  .greatest_i = greatest_i(endless)};
    int32_t *picks = endless->picks.items;
    for (int32_t step = 0; step < row->period; step++) {
        const int32_t i = row->pattern[step];
        const int64_t level = position_level((struct position){i, row->from_j + step, row->k});
        picks[added->first_pick + level % row->period] = i;
        added->least_i = min_int(added->least_i, i);
        added->greatest_i = max_int(added->greatest_i, i);
    }
    endless->pick_count += row->period;
    endless->count++;
    return COMMON_PERIOD % row->period == 0 ? add_to_masks(endless, arena, added)
                                            : add_to_rare(endless, arena, added);
}

void endless_free(struct endless *endless, struct arena *arena)
{
    array_free(&endless->rows, arena);
    array_free(&endless->picks, arena);
    array_free(&endless->masks, arena);
    array_free(&endless->rare, arena);
}

struct position endless_position(const struct endless *endless, int64_t index, int64_t n)
{
    const struct endless_row *row = (const struct endless_row *)endless->rows.items + index;
    return position_of_rows(n, n - pick_i(endless, row, n), row->k);
}

static bool ever_picks(const struct endless *endless, const struct endless_row *row, int64_t i)
{
    for (int32_t phase = 0; phase < row->period; phase++)
        if (pick_i(endless, row, phase) == i)
            return true;
    return false;
}

static int64_t least_common_multiple(int64_t a, int64_t b)
{
    int64_t multiple = a;
    while (multiple % b != 0)
        multiple += a;
    return multiple;
}

bool endless_picks(const struct endless *endless, int64_t n, int64_t i, int64_t *period)
{
    const struct endless_row *rows = endless->rows.items;
    bool picks = false;
    for (int64_t at = endless->count - 1; at >= 0 && rows[at].greatest_i >= i; at--)
        if (ever_picks(endless, &rows[at], i)) {
            picks |= pick_i(endless, &rows[at], n) == i;
            *period = least_common_multiple(*period, rows[at].period);
        }
    return picks;
}

static void paint_common(const struct endless *endless, int32_t n, struct tile *tile, int member,
                         int64_t first_column)
{
    const struct mask_word *masks = endless->masks.items;
    const uint64_t mask_words = (uint64_t)endless->mask_words;
    const uint32_t phase = (uint32_t)n % COMMON_PERIOD, shift = (uint32_t)n % WORD_BITS;
    /* Above column n this wraps round, and is out of range like the words below the masks. */
    uint64_t at = (uint64_t)(n / WORD_BITS - first_column / WORD_BITS);
    uint64_t low = at < mask_words ? masks[at].phases[phase] : 0;
#pragma GCC unroll 8
    for (int word = 0; word < TILE_WORDS; word++) {
        const uint64_t high = --at < mask_words ? masks[at].phases[phase] : 0;
        tile->words[word][member] = low >> (WORD_BITS - 1 - shift) | high << 1 << shift;
        low = high;
    }
}

void endless_paint(const struct endless *endless, const int32_t *levels, int level_count,
                   struct tile *tile, int64_t first_column)
{
    if (levels[0] - greatest_i(endless) >= first_column + TILE_COLUMNS) {
        memset(tile, 0, sizeof *tile);
        return;
    }
    for (int member = 0; member < level_count; member++)
        paint_common(endless, levels[member], tile, member, first_column);

    for (int64_t at = 0; at < endless->rare_count; at++) {
        const struct endless_row *row = (const struct endless_row *)endless->rare.items + at;
        if (levels[level_count - 1] - row->least_i < first_column ||
            levels[0] - row->greatest_i >= first_column + TILE_COLUMNS)
            continue;
        for (int member = 0; member < level_count; member++) {
            const int64_t bit =
                levels[member] - pick_i(endless, row, levels[member]) - first_column;
            if (bit >= 0 && bit < TILE_COLUMNS)
                tile->words[bit / WORD_BITS][member] |= UINT64_C(1) << bit % WORD_BITS;
        }
    }
}
