#include "view/model/bands.h"

#include <math.h>

#include "base/integer.h"

/* A band is judged by at most this many lines from its middle. */
enum { PROBES = 16 };

/* The tally of stripes starts anew at fixed bands, so that it never has far to run. */
enum { TALLY_BANDS = 128 };

/* Lines are of a kind by the stripes that run along them: a union of these. */
enum { STRIPE = 1, OTHER_STRIPE = 2, LINE_KINDS = 4 };

/* What is owed to STRIPE at the start, so that the first band shows one if it can. */
#define FIRST_DEBT 0.5

/* The first line at or past the start of a band, from 0 to last + 1. */
static int64_t first_line(const struct bands *bands, int band)
{
    const double steps = ceil((band - bands->anchor_place) / bands->pitch);
    const double most = 2 * ((double)bands->last + 1);
    return clamp_i64(bands->anchor + (int64_t)fmax(-most, fmin(steps, most)), 0, bands->last + 1);
}

static bool is_p_or_won_by(struct facts facts, enum move_type move)
{
    return facts.is_p || facts.wins & MOVE_BIT(move);
}

/* At the left end of a row, move 2 wins if the row holds a P dot, and move 3 if it has a cap. Move
 * 4 wins up a diagonal from its P dot, which may be below C or above. */
static int kind_on_level_sheet(struct sheet *sheet, bool row, int64_t line)
{
    if (row) {
        const struct facts left = sheet_facts_at(sheet, (struct dot){0, line});
        return is_p_or_won_by(left, MOVE_2) * STRIPE + is_p_or_won_by(left, MOVE_3) * OTHER_STRIPE;
    }
    struct dot corner = {0, 0};
    sheet_landmark(sheet, LANDMARK_C, &corner);
    const int64_t y = min_i64(corner.y, sheet_slice(sheet).index - line);
    return is_p_or_won_by(sheet_facts_at(sheet, (struct dot){line, y}), MOVE_4) * STRIPE;
}

/* A row is won by move 4 for ever if a lower k has endless P dots in it. A column has its P dot on
 * one of two lines: from where they meet, L rises along one and falls along the other. */
static int kind_on_k_sheet(struct sheet *sheet, bool row, int64_t line)
{
    const struct slice slice = sheet_slice(sheet);
    const int64_t beyond = slice_extent(slice);
    if (row)
        return is_p_or_won_by(sheet_facts_at(sheet, (struct dot){beyond, line}), MOVE_4) * STRIPE;
    const double meeting = (1 + M_SQRT1_2) * (double)slice.index;
    return ((double)sheet_facts_at(sheet, (struct dot){line, beyond}).l > meeting) * STRIPE;
}

/* Takes the line nearest the middle, of the kind that is most owed to the picture. */
static int64_t choose_line(const struct bands *bands, struct sheet *sheet, int band,
                           double debts[LINE_KINDS])
{
    const int64_t low = first_line(bands, band), end = first_line(bands, band + 1);
    if (low >= end)
        return BAND_EMPTY;
    const int64_t middle = low + (end - low - 1) / 2;
    const int probes = (int)min_i64(end - low, PROBES);
    int64_t nearest[LINE_KINDS] = {BAND_EMPTY, BAND_EMPTY, BAND_EMPTY, BAND_EMPTY};
    int best = 0;
    for (int probe = probes - 1; probe >= 0; probe--) {
        const int64_t line = middle + (probe % 2 ? (probe + 1) / 2 : -probe / 2);
        best = sheet_slice(sheet).kind == SLICE_LEVEL
                   ? kind_on_level_sheet(sheet, bands->rows, line)
                   : kind_on_k_sheet(sheet, bands->rows, line);
        debts[best] += 1.0 / probes;
        nearest[best] = line;
    }
    for (int kind = 0; kind < LINE_KINDS; kind++)
        if (nearest[kind] != BAND_EMPTY && debts[kind] > debts[best])
            best = kind;
    debts[best] -= 1;
    return nearest[best];
}

void bands_choose(const struct bands *bands, struct sheet *sheet, int first, int count,
                  int64_t *lines)
{
    const double origin = floor(bands->anchor_place - (double)bands->anchor * bands->pitch);
    const int start = first - (int)floor_mod(first - (int64_t)origin, TALLY_BANDS);
    for (int tally = start; tally < first + count; tally += TALLY_BANDS) {
        double debts[LINE_KINDS] = {[STRIPE] = FIRST_DEBT};
        for (int band = tally; band < min_int(tally + TALLY_BANDS, first + count); band++) {
            const int64_t line = choose_line(bands, sheet, band, debts);
            if (band >= first)
                lines[band - first] = line;
        }
    }
}
