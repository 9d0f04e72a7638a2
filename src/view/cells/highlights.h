/* The pointer and what it points out, in glyphs. */
#ifndef CHOMP3_VIEW_CELLS_HIGHLIGHTS_H
#define CHOMP3_VIEW_CELLS_HIGHLIGHTS_H

#include "gfx/pane.h"
#include "view/cells/plate.h"

/* Into a pane that shows the plate. */
void highlights_draw(const struct highlights *highlights, const struct plate *plate,
                     struct pane pane);

#endif
