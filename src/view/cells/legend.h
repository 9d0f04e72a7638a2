/* The legend of a mode, in cells. */
#ifndef CHOMP3_VIEW_CELLS_LEGEND_H
#define CHOMP3_VIEW_CELLS_LEGEND_H

#include "gfx/pane.h"
#include "view/model/scene.h"

/* Every legend fits this, if need be with several entries to a row and fewer words. */
enum { LEGEND_COLUMNS = 26, LEGEND_ROWS = 4 };

/* The rows that give each entry one to itself. The scene must have a sheet. */
int legend_rows(const struct scene *scene);

/* Shows the marks as they look at the scene's zoom, and makes use of a larger pane. */
void legend_draw(const struct scene *scene, struct pane pane);

/* The same for a sheet in pixels, whose dots are round at any zoom. */
void legend_draw_for_pixels(const struct scene *scene, struct pane pane);

/* One mark as it looks at 100%, for use in running text. */
struct cell legend_mark_cell(const struct scene *scene, struct mark mark);

#endif
