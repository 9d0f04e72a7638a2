/* The axes of a plate. On a level sheet i runs along the bottom, k up the right edge and j down the
 * left; with the right edge out of sight, k takes the gutter. A k sheet has j and i. */
#ifndef CHOMP3_VIEW_CELLS_AXES_H
#define CHOMP3_VIEW_CELLS_AXES_H

#include "view/cells/labels.h"

/* Whatever finds no room is left out. */
void axes_write(const struct plate *plate, struct labels *labels);

/* Picks out the pointer's row in the gutter, if there is one. */
void axes_draw_pointer(const struct plate *plate, struct dot pointer, struct pane pane);

#endif
