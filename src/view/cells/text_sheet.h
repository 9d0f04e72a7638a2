/* A sheet as text, at one glyph a dot and with no axes. */
#ifndef CHOMP3_VIEW_CELLS_TEXT_SHEET_H
#define CHOMP3_VIEW_CELLS_TEXT_SHEET_H

#include "view/model/view_spec.h"

/* The greatest level or k that is shown whole, and one less than the greatest span. */
enum { TEXT_SHEET_MAX_LEVEL = 2000 };

/* Refuses, before any solving, a picture that is too large. */
enum status text_sheet_admit(const struct view_spec *view, struct cause *cause);

/* The memory that the grid of an admitted picture takes. */
uint64_t text_sheet_bytes(const struct view_spec *view);

/* Gives the grid the size of the picture: the whole sheet, or `span` dots each way about the
 * centre. The background is the terminal's own, and no cell is reversed, so without colour the
 * glyphs are all there is. The grid is already folded if the theme is ASCII.
 * `show_pointer` puts brackets round view->at. A key to the annotations follows the picture. */
enum status text_sheet_draw(const struct view_spec *view, bool show_pointer,
                            const struct theme *theme, struct sheet *sheet, struct grid *grid,
                            struct cause *cause);

#endif
