/* A legend in symbols and words. Its bar of colours and its dense samples need paper. */
#ifndef CHOMP3_IO_FIGURE_FIGURE_LEGEND_H
#define CHOMP3_IO_FIGURE_FIGURE_LEGEND_H

#include "view/model/drawing.h"
#include "view/model/view_spec.h"
#include "view/shapes/dot_plot.h"

struct figure_legend {
    struct legend_item {
        struct mark mark; /* ROLE_SHADE gives a bar of colours, ROLE_ACCENT the pointer's ring, and
                             ROLE_LABEL a region's number */
        bool open_ended;
        char text[80];
    } items[LEGEND_MAX_ENTRIES + 2];
    size_t count;
    double wrap; /* the width of its lines; 0 for a column */
    bool is_terse;
};

/* If `ringed`, the pointer is listed too. If `terse`, so are the numbers that label regions. */
struct figure_legend figure_legend_of_plot(const struct dot_plot *plot,
                                           const struct view_spec *view, bool ringed, bool terse);

/* Its width and height. */
struct point figure_legend_size(const struct drawing *drawing, const struct figure_legend *legend);

/* `symbols` are those of the picture that it explains. */
void figure_legend_draw(struct drawing *drawing, const struct figure_legend *legend,
                        const struct symbol_style *symbols, struct point top_left);

#endif
