/* What a mark looks like in cells: as a glyph, as a tile, or as the colour of a half block. */
#ifndef CHOMP3_VIEW_CELLS_GLYPH_H
#define CHOMP3_VIEW_CELLS_GLYPH_H

#include "gfx/pane.h"
#include "view/model/mode.h"

/* A trail's dots are large up to this age. */
enum { TRAIL_YOUNG = 7 };

/* A mark in one cell, on the page. `stride` is as for theme_shade_colour(). */
struct cell glyph_of_mark(const struct theme *theme, struct mark mark, int64_t stride);

/* The colour of a half block. A P dot on a guide keeps its own colour here. */
int16_t glyph_block_colour(const struct theme *theme, struct mark mark, int64_t stride);

/* Draws a mark on a tile of one cell or more. A P dot of one cell spreads half a cell each way. */
void glyph_draw_tile(const struct theme *theme, struct mark mark, struct rect tile,
                     struct pane pane);

#endif
