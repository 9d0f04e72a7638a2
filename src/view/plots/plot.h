/* A chart on any easel: a title, and panels one over another that share their level axis. */
#ifndef CHOMP3_VIEW_PLOTS_PLOT_H
#define CHOMP3_VIEW_PLOTS_PLOT_H

#include "view/model/drawing.h"
#include "view/plots/plot_spec.h"

int plot_panel_count(const struct plot *plot);

/* Its least width, and its least height at `width` if that is more. These go by the words alone, so
 * they can be asked for before there are numbers. */
struct point plot_least_size(const struct drawing *drawing, const struct plot *plot, double width);

/* About the most dots and lines that it takes on paper. */
double plot_most_marks(const struct drawing *drawing, const struct plot *plot, struct box room);

/* `room` is at least that large. In cells, it runs along their edges. */
void plot_draw(struct drawing *drawing, const struct plot *plot, struct box room);

#endif
