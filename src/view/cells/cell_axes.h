/* The axes of a sheet in cells. x runs along the bottom, and y up the gutter. A triangle has y on
 * its right edge instead, while that is in sight, and the third coordinate on its left edge. */
#ifndef CHOMP3_VIEW_CELLS_CELL_AXES_H
#define CHOMP3_VIEW_CELLS_CELL_AXES_H

#include "view/cells/labels.h"

/* Whatever finds no room is left out. */
void cell_axes_write(struct labels *labels);

/* Picks out the pointer's row in the gutter, if there is one. */
void cell_axes_draw_pointer(const struct dot_cells *dots, struct dot pointer, struct pane pane);

#endif
