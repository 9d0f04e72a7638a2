/* What a figure is to show, and in what form. */
#ifndef CHOMP3_IO_FIGURE_FIGURE_SPEC_H
#define CHOMP3_IO_FIGURE_FIGURE_SPEC_H

#include "view/model/view_spec.h"

enum figure_format { FIGURE_PNG, FIGURE_SVG, FIGURE_PDF };

enum { FIGURE_MAX_SIDE = 16384 };

struct figure {
    enum figure_format format;
    struct view_spec view;
    bool show_pointer; /* ring view.at */
    bool bare;         /* no title, axes or legend */
    int width, height; /* in pixels; both 0 for the default */
};

#endif
