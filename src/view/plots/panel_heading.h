/* The line over a panel: the name of its upright axis, and at the right its legend. */
#ifndef CHOMP3_VIEW_PLOTS_PANEL_HEADING_H
#define CHOMP3_VIEW_PLOTS_PANEL_HEADING_H

#include "view/plots/panel_scale.h"

/* The least, whatever the numbers: they are left out where there is no room. */
double panel_heading_width(const struct drawing *drawing, const struct plot *plot,
                           const struct plot_panel *panel);

/* Whether its legend has room to say where its extremes lie. */
bool panel_heading_can_say_where(const struct drawing *drawing, const struct plot *plot,
                                 const struct plot_panel *panel, const struct panel_scale *scale,
                                 double width);

/* `marks` are those of its series. */
void panel_heading_draw(const struct drawing *drawing, const struct plot *plot,
                        const struct plot_panel *panel, const struct panel_scale *scale,
                        const struct shape marks[PANEL_MAX_SERIES], bool says_where,
                        struct box line);

#endif
