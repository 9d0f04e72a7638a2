/* The text that goes with a sheet in cells: its axes and annotations. It is kept in a grid of its
 * own, which can lie over the cells or over a picture in pixels. */
#ifndef CHOMP3_VIEW_CELLS_LABELS_H
#define CHOMP3_VIEW_CELLS_LABELS_H

#include "gfx/pane.h"
#include "view/cells/dot_cells.h"

/* {0} is empty. */
struct labels {
    const struct dot_cells *dots;
    struct grid grid;
};

/* Starts again with none, for these dots. */
enum status labels_reset(struct labels *labels, const struct dot_cells *dots);

/* Whether text so wide would be in the window, and a cell clear of every other label. */
bool labels_have_room(const struct labels *labels, int x, int y, int width);

void labels_write(struct labels *labels, int x, int y, struct style style, const char *text);

/* Writes in place of the labels that are in the way, unless a dot is. */
void labels_write_over(struct labels *labels, int x, int y, struct style style, const char *text);

/* Writes where there is room and no dot within a cell of the text. False if not. */
bool labels_write_if_clear(struct labels *labels, int x, int y, struct style style,
                           const char *text);

/* Writes at least `gap` cells beyond the left (`side` -1) or right (+1) end of a row of dots. False
 * if there is no room close by. */
bool labels_write_beside(struct labels *labels, int64_t row, int side, int gap, struct style style,
                         const char *text);

/* Draws only the cells that hold text, with `space` between words. */
void labels_draw(const struct labels *labels, uint32_t space, struct pane pane);

#endif
