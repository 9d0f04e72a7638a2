/* A title, and lines of small text under it. */
#ifndef CHOMP3_IO_FIGURE_FIGURE_HEADING_H
#define CHOMP3_IO_FIGURE_FIGURE_HEADING_H

#include "io/figure/figure_image.h"
#include "io/figure/figure_spec.h"
#include "view/model/drawing.h"

struct heading {
    struct heading_line {
        char text[200];
        double size; /* in ems */
        enum role role;
    } lines[16];
    size_t count;
};

struct heading_style {
    double width;  /* at which lines are broken, though never under that of the title's first */
    double most;   /* at which the title is */
    bool is_terse; /* what the axes say is left out */
    enum image_kind image;
};

/* What the sheet is, what its shades mean, and whether every dot is shown. Without `sheet`, it has
 * every line that it could have. */
struct heading heading_of_sheet(const struct drawing *drawing, const struct figure *figure,
                                const struct sheet *sheet, struct heading_style style);

/* Its width and height. */
struct point heading_size(const struct drawing *drawing, const struct heading *heading);
void heading_draw(struct drawing *drawing, const struct heading *heading, struct point top_left);

#endif
