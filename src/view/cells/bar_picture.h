/* A small picture of a chocolate bar, abridged to fit. */
#ifndef CHOMP3_VIEW_CELLS_BAR_PICTURE_H
#define CHOMP3_VIEW_CELLS_BAR_PICTURE_H

#include "gfx/pane.h"
#include "view/model/bitten_bar.h"
#include "view/model/theme.h"

/* The lines of a picture of up to three rows. */
enum { BAR_PICTURE_ROWS = 4 };

/* Those that a bar would like. In one fewer it loses its lengths, and in fewer still some rows.
 * With two for each row and one more, its squares are big where the width suits. */
int bar_picture_rows(const struct bar *bar);

/* The poison is at the bottom left, over a line that gives k, j and i, or with more rows the
 * length. What the selected bite eats is hollow. Returns the columns that the squares take. */
int bar_picture_draw_bitten(const struct bitten_bar *bitten, const struct theme *theme,
                            struct pane pane);

/* What stands on a bitten square: the number of the move, or with more than three rows a diamond.
 */
uint32_t bar_picture_mark(const struct bar *bar, struct square bite);

#endif
