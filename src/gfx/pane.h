/* Drawing into part of a grid. Coordinates count from the pane's corner, and whatever falls
 * outside it is dropped, so callers need no bounds checks. */
#ifndef CHOMP3_GFX_PANE_H
#define CHOMP3_GFX_PANE_H

#include "gfx/grid.h"
#include "gfx/rect.h"

struct pane {
    struct grid *grid;
    struct rect area; /* in the grid; may stick out of it */
    struct rect clip; /* the part of the area that can be drawn on */
};

struct pane pane_of(struct grid *grid);
struct pane pane_within(struct pane pane, struct rect area);

/* NULL outside the pane. */
struct cell *pane_cell(struct pane pane, int x, int y);

void pane_put(struct pane pane, int x, int y, uint32_t glyph, struct style style);
void pane_fill(struct pane pane, struct rect area, uint32_t glyph, struct style style);
void pane_copy(struct pane pane, const struct grid *source);

/* Write UTF-8 on one line and return the x after it. What is not printable shows as '?'. */
int pane_text(struct pane pane, int x, int y, struct style style, const char *text);
int pane_printf(struct pane pane, int x, int y, struct style style, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* A thin frame with round corners, on the outermost cells of `area`. */
void pane_frame(struct pane pane, struct rect area, struct style style);

/* The columns that pane_text() would take. */
int text_columns(const char *text);

#endif
