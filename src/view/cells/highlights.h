/* The pointer and what it points out, in cells. */
#ifndef CHOMP3_VIEW_CELLS_HIGHLIGHTS_H
#define CHOMP3_VIEW_CELLS_HIGHLIGHTS_H

#include "gfx/pane.h"
#include "view/cells/dot_cells.h"

/* Into a pane that shows these dots. */
void highlights_draw(const struct highlights *highlights, const struct dot_cells *dots,
                     struct pane pane);

#endif
