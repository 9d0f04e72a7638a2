/* What a sheet's figure is to show, and in what form. */
#ifndef CHOMP3_IO_FIGURE_FIGURE_SPEC_H
#define CHOMP3_IO_FIGURE_FIGURE_SPEC_H

#include "io/figure/figure_places.h"
#include "io/figure/page_spec.h"

/* What the panels or frames of a gallery have in common, so that their plots are in one place. */
struct figure_series {
    bool are_panels, short_titles, names_modes;
    double em;
    struct figure_needs needs; /* of the neediest */
    int64_t last;              /* if not 0, a span is placed as on a sheet with this slice_last() */
};

struct figure {
    struct page_spec page; /* the background is the view's */
    struct view_spec view;
    bool show_pointer;                  /* ring view.at */
    const struct figure_series *series; /* NULL if it stands alone */
};

#endif
