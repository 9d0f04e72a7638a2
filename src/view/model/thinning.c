#include "view/model/thinning.h"

#include "view/model/projection.h"

/* A band is judged by at most this many lines from its middle. */
enum { PROBES = 16 };

/* The count of stripes shown starts again after so many bands, at fixed places on the sheet. */
enum { TALLY_BANDS = 128 };

/* A head start for STRIPE, so that the first band shows one if it can. */
#define FIRST_DEBT 0.5

/* The first line at or past the start of a band, from 0 to last + 1. */
static int64_t first_line(const struct bands *bands, int64_t last, int band)
{
    const double steps = ceil((band - bands->anchor_place) / bands->pitch);
    return clamp_i64(bands->anchor + whole_dots(steps), 0, last + 1);
}

/* `debts` tells how far each kind of line has been shown less than its share. This takes the kind
 * that is furthest behind, and of that kind the line nearest the middle. */
static int64_t choose_line(const struct bands *bands, struct sheet *sheet, int64_t last, int band,
                           double debts[STRIPE_KINDS])
{
    const int64_t low = first_line(bands, last, band), end = first_line(bands, last, band + 1);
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
    const int64_t last = slice_last(sheet_slice(sheet));
    const double origin = floor(bands->anchor_place - (double)bands->anchor * bands->pitch);
    const int start = first - (int)floor_mod(first - (int64_t)origin, TALLY_BANDS);
    for (int tally = start; tally < first + count; tally += TALLY_BANDS) {
        double debts[STRIPE_KINDS] = {[STRIPE] = FIRST_DEBT};
        for (int band = tally; band < min_int(tally + TALLY_BANDS, first + count); band++) {
            const int64_t line = choose_line(bands, sheet, last, band, debts);
            if (band >= first)
                lines[band - first] = line;
        }
    }
}

/* Only the donuts of a k sheet run along a lane. */
bool feature_crosses_rows(struct slice slice, enum feature feature)
{
    return slice_is_triangle(slice) || feature == FEATURE_DONUT;
}

void feature_trace(struct sheet *sheet, enum feature feature, struct dot_range range,
                   struct bunches bunches, dot_visitor *visit, void *context)
{
    const bool rows = feature_crosses_rows(sheet_slice(sheet), feature);
    int64_t *first = rows ? &range.low.y : &range.low.x;
    int64_t *last = rows ? &range.high.y : &range.high.x;
    const int64_t end = *last;
    for (*first = bunches.first; *first <= end; *first += bunches.step) {
        *last = min_i64(*first + bunches.width - 1, end);
        sheet_visit(sheet, feature, range, visit, context);
    }
}
