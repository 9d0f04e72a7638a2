/* Straight lines over a sheet in cells, as rows of small points. They keep to the gaps between
 * dots, or in a mosaic to cells that have no feature. */
#ifndef CHOMP3_VIEW_CELLS_CELL_LINES_H
#define CHOMP3_VIEW_CELLS_CELL_LINES_H

#include "gfx/pane.h"
#include "view/cells/dot_cells.h"

/* Adds the lines of view/model/sheet_lines.h to the cells. */
void cell_lines_draw_sheet(struct dot_cells *dots);

/* The path of a winning move, into a pane that shows these dots. */
void cell_lines_draw_path(const struct dot_cells *dots, struct dot from, struct dot to,
                          struct pane pane);

#endif
