#include "solver/sweep/endless.h"

#include <stdlib.h>

#include "base/integer.h"

/* Returns the place for the row's picks, or NULL. */
static int32_t *append(struct endless *endless, struct arena *arena, struct endless_row row)
{
    if (!array_reserve(&endless->rows, arena, endless->count + 1, sizeof row) ||
        !array_reserve(&endless->picks, arena, endless->pick_count + row.period, sizeof(int32_t)))
        return NULL;
    struct endless_row *rows = endless->rows.items;
    if (endless->count > 0)
        row.greatest_i = max_int(row.greatest_i, rows[endless->count - 1].greatest_i);
    row.first_pick = (int32_t)endless->pick_count;
    rows[endless->count++] = row;
    endless->pick_count += row.period;
    return (int32_t *)endless->picks.items + row.first_pick;
}

bool endless_add(struct endless *endless, struct arena *arena, const struct settled_row *row)
{
    struct endless_row added = {.k = (int32_t)row->k, .period = row->period, .least_i = INT32_MAX};
    for (int32_t step = 0; step < row->period; step++) {
        added.least_i = min_int(added.least_i, row->pattern[step]);
        added.greatest_i = max_int(added.greatest_i, row->pattern[step]);
    }
    int32_t *picks = append(endless, arena, added);
    for (int32_t step = 0; picks && step < row->period; step++) {
        const int32_t i = row->pattern[step];
        picks[position_level((struct position){i, row->from_j + step, row->k}) % row->period] = i;
    }
    return picks != NULL;
}

bool endless_copy_row(struct endless *endless, struct arena *arena, const struct endless *from,
                      int64_t index)
{
    const struct endless_row *row = endless_row(from, index);
    int32_t *picks = append(endless, arena, *row);
    for (int32_t phase = 0; picks && phase < row->period; phase++)
        picks[phase] = endless_i(from, row, phase);
    return picks != NULL;
}

void endless_free(struct endless *endless, struct arena *arena)
{
    array_free(&endless->rows, arena);
    array_free(&endless->picks, arena);
}

static int compare_k(const void *k, const void *row)
{
    const int64_t difference = *(const int64_t *)k - ((const struct endless_row *)row)->k;
    return (difference > 0) - (difference < 0);
}

int64_t endless_find(const struct endless *endless, int64_t k)
{
    const struct endless_row *rows = endless->rows.items;
    const struct endless_row *row =
        rows ? bsearch(&k, rows, (size_t)endless->count, sizeof *rows, compare_k) : NULL;
    return row ? row - rows : NOT_ENDLESS;
}

struct position endless_position(const struct endless *endless, int64_t index, int64_t n)
{
    const struct endless_row *row = endless_row(endless, index);
    return position_of_rows(n, n - endless_i(endless, row, n), row->k);
}

static bool ever_picks(const struct endless *endless, const struct endless_row *row, int64_t i)
{
    for (int32_t phase = 0; phase < row->period; phase++)
        if (endless_i(endless, row, phase) == i)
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
            picks |= endless_i(endless, &rows[at], n) == i;
            *period = least_common_multiple(*period, rows[at].period);
        }
    return picks;
}
