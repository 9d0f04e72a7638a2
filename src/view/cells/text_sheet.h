/* A sheet as text, at one glyph or number a dot and with no axes. */
#ifndef CHOMP3_VIEW_CELLS_TEXT_SHEET_H
#define CHOMP3_VIEW_CELLS_TEXT_SHEET_H

#include "view/model/view_spec.h"

/* The greatest level or k that is shown whole, and one less than the greatest span. */
enum { TEXT_SHEET_MAX_LEVEL = 2000 };

/* Refuses, before any solving, a picture that is too large. */
enum status text_sheet_admit(const struct view_spec *view, struct cause *cause);

/* Takes a grid of one row, whose end may be blank. Returns false to stop. */
typedef bool line_taker(void *context, const struct grid *line);

/* Hands over an admitted picture line by line: the whole sheet, its crop, or `span` dots each way
 * about the centre, and then a key to the annotations. `show_pointer` puts brackets round view->at.
 * Cells have the terminal's own background and are never reversed. */
enum status text_sheet_draw(const struct view_spec *view, bool show_pointer,
                            const struct theme *theme, struct sheet *sheet, line_taker *take,
                            void *context, struct cause *cause);

#endif
