#include "view/model/bands.h"

#include <math.h>

#include "base/integer.h"

/* A band is judged by at most this many lines from its middle. */
enum { PROBES = 16 };

/* The tally of stripes starts anew at fixed bands, so that it never has far to run. */
enum { TALLY_BANDS = 128 };

/* What is owed to STRIPE at the start, so that the first band shows one if it can. */
#define FIRST_DEBT 0.5

/* The first line at or past the start of a band, from 0 to last + 1. */
static int64_t first_line(const struct bands *bands, int band)
{
    const double steps = ceil((band - bands->anchor_place) / bands->pitch);
    const double most = 2 * ((double)bands->last + 1);
    return clamp_i64(bands->anchor + (int64_t)fmax(-most, fmin(steps, most)), 0, bands->last + 1);
}

/* Takes the line nearest the middle, of the kind that is most owed to the picture. */
static int64_t choose_line(const struct bands *bands, struct sheet *sheet, int band,
                           double debts[STRIPE_KINDS])
{
    const int64_t low = first_line(bands, band), end = first_line(bands, band + 1);
    if (low >= end)
        return BAND_EMPTY;
    const int64_t middle = low + (end - low - 1) / 2;
    const int probes = (int)min_i64(end - low, PROBES);
    int64_t nearest[STRIPE_KINDS] = {BAND_EMPTY, BAND_EMPTY, BAND_EMPTY, BAND_EMPTY};
    int best = 0;
    for (int probe = probes - 1; probe >= 0; probe--) {
        const int64_t line = middle + (probe % 2 ? (probe + 1) / 2 : -probe / 2);
        best = (int)sheet_stripes(sheet, bands->rows, line);
        debts[best] += 1.0 / probes;
        nearest[best] = line;
    }
    for (int kind = 0; kind < STRIPE_KINDS; kind++)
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
        double debts[STRIPE_KINDS] = {[STRIPE] = FIRST_DEBT};
        for (int band = tally; band < min_int(tally + TALLY_BANDS, first + count); band++) {
            const int64_t line = choose_line(bands, sheet, band, debts);
            if (band >= first)
                lines[band - first] = line;
        }
    }
}
