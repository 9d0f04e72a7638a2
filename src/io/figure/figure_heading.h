/* A title, and lines of small text under it. */
#ifndef CHOMP3_IO_FIGURE_FIGURE_HEADING_H
#define CHOMP3_IO_FIGURE_FIGURE_HEADING_H

#include "view/model/drawing.h"
#include "view/model/view_spec.h"

struct heading {
    char lines[4][128];
    size_t count;
};

/* What the sheet is, what its shades mean, and whether they are averaged. */
struct heading heading_of_sheet(const struct view_spec *view, bool averaged);

/* Its width and height. */
struct point heading_size(const struct drawing *drawing, const struct heading *heading);
void heading_draw(const struct drawing *drawing, const struct heading *heading,
                  struct point top_left);

#endif
