/* A legend in symbols and words. Its bar of colours and its dense samples need paper. */
#ifndef CHOMP3_IO_FIGURE_FIGURE_LEGEND_H
#define CHOMP3_IO_FIGURE_FIGURE_LEGEND_H

#include "view/model/drawing.h"
#include "view/model/view_spec.h"
#include "view/shapes/symbol.h"

struct figure_legend {
    struct legend_item {
        struct mark
            mark; /* ROLE_SHADE gives a bar of colours, and ROLE_ACCENT the pointer's ring */
        bool open_ended;
        char text[80];
    } items[LEGEND_MAX_ENTRIES + 1];
    size_t count;
    double wrap; /* the width of its lines; 0 for a column */
};

/* `sheet` is as for mode_legend(). If `ringed`, the pointer is listed too. */
struct figure_legend figure_legend_of_sheet(const struct view_spec *view, const struct sheet *sheet,
                                            bool ringed);

/* Its width and height. */
struct point figure_legend_size(const struct drawing *drawing, const struct figure_legend *legend);

/* `symbols` are those of the picture that it explains. */
void figure_legend_draw(const struct drawing *drawing, const struct figure_legend *legend,
                        const struct symbol_style *symbols, struct point top_left);

#endif
