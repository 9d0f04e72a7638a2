/* Which of a sheet's lines (rows or columns of dots) to look at when there are too many to show. */
#ifndef CHOMP3_VIEW_MODEL_THINNING_H
#define CHOMP3_VIEW_MODEL_THINNING_H

#include "sheet/sheet.h"

/* Lines laid along a ruler, on which band b runs from b to b + 1. A band is one line of half blocks
 * or of pixels, and can show only one line of dots. */
struct bands {
    bool rows;      /* the lines are those of constant y, not x */
    int64_t anchor; /* a line near the bands of interest */
    double anchor_place;
    double pitch; /* from one line to the next */
};

enum { BAND_EMPTY = -1 };

/* Chooses a line, or BAND_EMPTY, for each of `count` bands from `first` on. Stripes keep their true
 * density, which the middle line of each band would not give. The choices do not depend on which
 * bands are asked for, so the picture holds still as it is panned. */
void bands_choose(const struct bands *bands, struct sheet *sheet, int first, int count,
                  int64_t *lines);

/* A feature is a thin line of dots, which samples would miss. It is traced through the lines that
 * it crosses: rows if this is true, or else columns. */
bool feature_crosses_rows(struct slice slice, enum feature feature);

/* Bunches of `width` neighbouring lines, which start at `first` and at every `step` from there. */
struct bunches {
    int64_t first, step, width;
};

/* Visits the dots that a feature has within the range, on those lines. */
void feature_trace(struct sheet *sheet, enum feature feature, struct dot_range range,
                   struct bunches bunches, dot_visitor *visit, void *context);

#endif
