/* A sheet as a figure for a paper: PNG, SVG or PDF. */
#ifndef CHOMP3_IO_FIGURE_FIGURE_H
#define CHOMP3_IO_FIGURE_FIGURE_H

#include <stdio.h>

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

/* By the ending of a file's name, in any case. */
bool figure_format_of_name(const char *name, enum figure_format *format);

/* Refuses, before any solving, what figure_write() could not draw: a size past the limits or the
 * budget, or any figure in a build without cairo. */
enum status figure_admit(const struct figure *figure, const struct budget *budget,
                         struct cause *cause);

/* `sheet` is that of the figure's slice. */
enum status figure_write(const struct figure *figure, struct sheet *sheet, FILE *stream,
                         struct cause *cause);

#endif
