/* A solved bar on paper: its title, its squares with their labels, and a legend. */
#ifndef CHOMP3_VIEW_PLOTS_BAR_FIGURE_H
#define CHOMP3_VIEW_PLOTS_BAR_FIGURE_H

#include "view/plots/bar_caption.h"

/* Its least width, and its least height at `width` if that is more. Every bite is then drawn. */
struct point bar_figure_least_size(const struct drawing *drawing, const struct solved_bar *solved,
                                   double width);

/* What it takes with all its rows, where it may be as wide as `width`. */
struct point bar_figure_usual_size(const struct drawing *drawing, const struct solved_bar *solved,
                                   double width);

void bar_figure_draw(const struct drawing *drawing, const struct solved_bar *solved,
                     struct box room);

#endif
