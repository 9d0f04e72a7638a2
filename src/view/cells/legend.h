/* The legend of a mode, in cells. */
#ifndef CHOMP3_VIEW_CELLS_LEGEND_H
#define CHOMP3_VIEW_CELLS_LEGEND_H

#include "gfx/pane.h"
#include "view/model/scene.h"

/* Every legend fits this. */
enum { LEGEND_COLUMNS = 26, LEGEND_ROWS = 4 };

/* Shows the marks as they look at the scene's zoom. */
void legend_draw(const struct scene *scene, struct pane pane);

/* The same for a sheet in pixels, whose dots are round at any zoom. */
void legend_draw_for_pixels(const struct scene *scene, struct pane pane);

/* One mark as it looks at 100%, for use in running text. */
struct cell legend_mark_cell(const struct scene *scene, struct mark mark);

#endif
