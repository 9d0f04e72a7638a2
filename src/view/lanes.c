#include "view/lanes.h"

#include <math.h>

#include "base/integer.h"

/* A wide band is judged by this many lanes in its middle. */
enum { MOST_CANDIDATES = 29 };

enum { LANE_KINDS = 4 };

static bool is_or_wins(const struct facts *facts, enum move_type move)
{
    return facts->is_p || facts->wins & MOVE_BIT(move);
}

static struct facts facts_at(struct sheet *sheet, int64_t x, int64_t y)
{
    struct facts facts;
    sheet_facts(sheet, &(struct dot){x, y}, 1, &facts);
    return facts;
}

/* The dot at the end of a lane tells what the lane holds. */
static int kind_on_level_sheet(struct sheet *sheet, enum band_axis axis, int64_t lane)
{
    if (axis == BANDS_OF_X) {
        const struct facts top = facts_at(sheet, lane, sheet_slice(sheet).index - lane);
        return is_or_wins(&top, MOVE_4); /* a P dot */
    }
    const struct facts left = facts_at(sheet, 0, lane);
    return is_or_wins(&left, MOVE_2) + 2 * is_or_wins(&left, MOVE_3); /* a P dot, and a cap */
}

/* Beyond i = k there are no P dots, and beyond j = k the lower rows are on their patterns. */
static int kind_on_k_sheet(struct sheet *sheet, enum band_axis axis, int64_t lane)
{
    const int64_t k = sheet_slice(sheet).index, beyond = k + 2;
    if (axis == BANDS_OF_Y)
        return (facts_at(sheet, beyond, lane).wins & MOVE_BIT(MOVE_4)) != 0;
    /* L rises along one line of P dots and falls along the other, from where they meet. */
    return (double)facts_at(sheet, lane, beyond).l > (1 + M_SQRT1_2) * (double)k;
}

static int64_t first_lane(const struct lanes *bands, int band)
{
    return bands->anchor + (int64_t)ceil(bands->start + band * bands->stride);
}

static int64_t choose_lane(const struct lanes *bands, struct sheet *sheet, int band,
                           double owed[LANE_KINDS])
{
    const int64_t first = clamp_i64(first_lane(bands, band), bands->low, bands->high);
    const int64_t last = clamp_i64(first_lane(bands, band + 1) - 1, first, bands->high);
    const int64_t middle = first + (last - first) / 2;
    const int count = (int)min_i64(last - first + 1, MOST_CANDIDATES);
    int kinds[MOST_CANDIDATES] = {0};
    int64_t lanes[MOST_CANDIDATES] = {0};
    for (int at = 0; at < count; at++) {
        lanes[at] = middle + (at % 2 ? (at + 1) / 2 : -at / 2);
        kinds[at] = sheet_slice(sheet).kind == SLICE_LEVEL
                        ? kind_on_level_sheet(sheet, bands->axis, lanes[at])
                        : kind_on_k_sheet(sheet, bands->axis, lanes[at]);
        owed[kinds[at]] += 1.0 / count;
    }
    int best = 0;
    for (int at = 1; at < count; at++)
        if (owed[kinds[at]] > owed[kinds[best]])
            best = at;
    owed[kinds[best]] -= 1;
    return lanes[best];
}

void lanes_choose(const struct lanes *bands, struct sheet *sheet, int64_t *kept)
{
    double owed[LANE_KINDS] = {0};
    for (int band = 0; band < bands->count; band++)
        kept[band] = choose_lane(bands, sheet, band, owed);
}
