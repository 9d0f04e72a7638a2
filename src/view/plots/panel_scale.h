/* What the numbers of a panel come to, and the upright axis that suits them. */
#ifndef CHOMP3_VIEW_PLOTS_PANEL_SCALE_H
#define CHOMP3_VIEW_PLOTS_PANEL_SCALE_H

#include "view/model/axis.h"
#include "view/plots/plot_spec.h"

enum { PANEL_MAX_LANES = 32 };

struct panel_scale {
    int64_t count;
    struct point least, greatest; /* the first of each, in the table's own units */
    int lane_count;               /* 0 if it has none, or no room for them */
    int64_t lanes[PANEL_MAX_LANES], lane_sizes[PANEL_MAX_LANES];
    struct axis axis; /* it points into this, so do not copy it */
};

/* The axis runs from `bottom` up to `top`, at x = 0. In cells, each tick has a line to itself. */
void panel_scale_find(const struct drawing *drawing, const struct plot *plot,
                      const struct plot_panel *panel, double top, double bottom,
                      struct panel_scale *scale);

/* The height at which one of the panel's values lies. */
double panel_scale_locate(const struct panel_scale *scale, double value);

#endif
