#include "view/bands.h"

#include <math.h>

#include "base/integer.h"

/* A band is judged by at most this many lines from its middle. */
enum { PROBES = 16 };

/* The tally of stripes starts anew at fixed bands, so that it never has far to run. */
enum { TALLY_BANDS = 128 };

/* Nearly a whole stripe is owed at the start, so that the first band shows one if it can. */
#define FIRST_DEBT 0.99

/* The first line at or past the start of a band, from 0 to last + 1. */
static int64_t first_line(const struct bands *bands, int band)
{
    const double steps = ceil((band - bands->anchor_place) / bands->pitch);
    const double most = 2 * ((double)bands->last + 1);
    return clamp_i64(bands->anchor + (int64_t)fmax(-most, fmin(steps, most)), 0, bands->last + 1);
}

static bool is_stripe(const struct stripes *stripes, int64_t line)
{
    const struct slice slice = sheet_slice(stripes->sheet);
    int64_t across = stripes->across;
    if (slice.kind == SLICE_LEVEL)
        across = min_i64(across, slice.index - line);
    const struct dot dot = stripes->rows ? (struct dot){across, line} : (struct dot){line, across};
    struct facts facts;
    sheet_facts(stripes->sheet, &dot, 1, &facts);
    return facts.is_p || facts.wins & stripes->moves;
}

/* Of the lines from `low` up to `end`. `debt` is the stripes that are owed to the picture. */
static int64_t choose_line(const struct stripes *stripes, int64_t low, int64_t end, double *debt)
{
    if (low >= end)
        return BAND_EMPTY;
    const int64_t middle = low + (end - low - 1) / 2;
    if (!stripes->moves)
        return middle;

    const int probes = (int)min_i64(end - low, PROBES);
    int64_t nearest[2] = {BAND_EMPTY, BAND_EMPTY}; /* that is not a stripe, and that is */
    int found = 0;
    for (int probe = 0; probe < probes; probe++) {
        const int64_t line = middle + (probe % 2 ? (probe + 1) / 2 : -probe / 2);
        const bool stripe = is_stripe(stripes, line);
        found += stripe;
        if (nearest[stripe] == BAND_EMPTY)
            nearest[stripe] = line;
    }
    *debt += (double)found / probes;
    const bool stripe = found == probes || (found > 0 && *debt >= 1);
    *debt -= stripe;
    return nearest[stripe];
}

void bands_choose(const struct bands *bands, const struct stripes *stripes, int first, int count,
                  int64_t *lines)
{
    const double origin = floor(bands->anchor_place - (double)bands->anchor * bands->pitch);
    const int start = first - (int)floor_mod(first - (int64_t)origin, TALLY_BANDS);
    double debt = FIRST_DEBT;
    for (int band = start; band < first + count; band++) {
        if ((band - start) % TALLY_BANDS == 0)
            debt = FIRST_DEBT;
        const int64_t line =
            choose_line(stripes, first_line(bands, band), first_line(bands, band + 1), &debt);
        if (band >= first)
            lines[band - first] = line;
    }
}
