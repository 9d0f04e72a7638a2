/* What a sheet's figure is to show, and in what form. */
#ifndef CHOMP3_IO_FIGURE_FIGURE_SPEC_H
#define CHOMP3_IO_FIGURE_FIGURE_SPEC_H

#include "io/figure/page_spec.h"

struct figure {
    union {
        struct page_spec page; /* the background is the view's */
        enum figure_format format;
    };
    struct view_spec view;
    bool show_pointer; /* ring view.at */
};

#endif
