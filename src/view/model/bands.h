/* Zoomed out, a band of a sheet's parallel lines (rows, columns or diagonals) falls on each line of
 * half blocks or of grains, which can show only one of them. Always taking the middle one would
 * make stripes clump and vanish, so the choice here keeps their true density. */
#ifndef CHOMP3_VIEW_MODEL_BANDS_H
#define CHOMP3_VIEW_MODEL_BANDS_H

#include "sheet/sheet.h"

/* Lines 0 to `last` are laid along a ruler, on which band b runs from b to b + 1. */
struct bands {
    bool rows; /* the lines are those of constant y, not x */
    int64_t last;
    int64_t anchor; /* a line near the bands of interest */
    double anchor_place;
    double pitch; /* from one line to the next */
};

enum { BAND_EMPTY = -1 };

/* Chooses a line, or BAND_EMPTY, for each of `count` bands from `first` on. The choices do not
 * depend on which bands are asked for, so the picture holds still as it is panned. */
void bands_choose(const struct bands *bands, struct sheet *sheet, int first, int count,
                  int64_t *lines);

#endif
