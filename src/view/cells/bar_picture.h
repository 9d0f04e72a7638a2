/* A small picture of a chocolate bar, abridged to fit. */
#ifndef CHOMP3_VIEW_CELLS_BAR_PICTURE_H
#define CHOMP3_VIEW_CELLS_BAR_PICTURE_H

#include "game/bar.h"
#include "gfx/pane.h"
#include "view/model/theme.h"

enum { BAR_PICTURE_ROWS = 4 };

/* Three rows with the poison at the bottom left, over a line that gives k, j and i. Each move's
 * number stands on its square, and what `moves[selected]` eats is hollow. */
void bar_picture_draw(struct position at, const struct move *moves, size_t move_count,
                      size_t selected, const struct theme *theme, struct pane pane);

#endif
