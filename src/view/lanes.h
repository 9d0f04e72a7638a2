/* The lanes along one axis of a sheet, cut into bands, and the one lane that stands for each.
 *
 * A sheet is full of stripes that almost repeat, so keeping the middle of each band would give
 * moire, and keeping any lane would give clumps. Instead lanes are sorted into kinds by the stripes
 * that run along them, and each band keeps a lane of the kind that is most owed its share. */
#ifndef CHOMP3_VIEW_LANES_H
#define CHOMP3_VIEW_LANES_H

#include "solver/sheet.h"

enum band_axis { BANDS_OF_X, BANDS_OF_Y };

struct lanes {
    enum band_axis axis;
    int64_t low, high; /* the lanes */
    /* Band 0 begins `start` lanes after the middle of lane `anchor`. */
    int64_t anchor;
    double start;
    double stride; /* lanes to a band; at least 1 */
    int count;
};

/* Fills in the lane of each band. */
void lanes_choose(const struct lanes *bands, struct sheet *sheet, int64_t *kept);

/* The nearest band to a place, given in lanes from the anchor. */
static inline int band_at(const struct lanes *bands, double offset)
{
    const double band = (offset - bands->start) / bands->stride;
    return band < 0 ? 0 : band < bands->count ? (int)band : bands->count - 1;
}

#endif
