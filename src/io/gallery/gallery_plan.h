/* Where each sheet of a gallery goes, and the memory that drawing takes. It needs no solving. */
#ifndef CHOMP3_IO_GALLERY_GALLERY_PLAN_H
#define CHOMP3_IO_GALLERY_GALLERY_PLAN_H

#include "io/figure/figure_spec.h"
#include "io/figure/page.h"

enum { GALLERY_MAX_SHEETS = 2000 };

struct gallery {
    struct page_spec page;
    struct view_spec *views; /* they differ only in their slices, fourth rows and modes */
    size_t count;
    size_t row_length; /* if not 0, so many belong side by side */
    bool show_pointer;
    bool keeps_centre; /* it was given, and so is not each sheet's own full bar */
};

/* It must not be moved once it is made. */
struct gallery_plan {
    const struct gallery *gallery;
    struct page page;
    struct box area;      /* within the page's margins */
    size_t columns, rows; /* of one page */
    struct figure_series series;
    double bytes;
};

/* Refuses what page_plan() does, and panels that are too small for their text. */
enum status gallery_plan(const struct gallery *gallery, struct gallery_plan *plan,
                         struct cause *cause);

struct figure gallery_figure(const struct gallery_plan *plan, size_t index);

/* On its page. */
struct box gallery_box(const struct gallery_plan *plan, size_t index);

#endif
