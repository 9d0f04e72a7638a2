/* The text that goes with a plate: its axes and annotations. It is kept in a grid of its own, which
 * can lie over the plate or over a picture in pixels. */
#ifndef CHOMP3_VIEW_CELLS_LABELS_H
#define CHOMP3_VIEW_CELLS_LABELS_H

#include "gfx/pane.h"
#include "view/cells/plate.h"

/* {0} is empty. */
struct labels {
    struct grid grid;
};

/* Makes room for a plate's labels, and takes away any that there were. */
enum status labels_reset(struct labels *labels, const struct plate *plate);
void labels_free(struct labels *labels);

/* Whether text so wide would be in the window, and a cell clear of every other label. */
bool labels_have_room(const struct labels *labels, int x, int y, int width);

void labels_write(struct labels *labels, int x, int y, struct style style, const char *text);

/* Writes where there is room and no dot within a cell of the text. False if not. */
bool labels_write_if_clear(struct labels *labels, const struct plate *plate, int x, int y,
                           struct style style, const char *text);

/* Writes beyond the left (`side` -1) or right (+1) end of a dot's row, at least `gap` cells away
 * from the dot. False if there is no room close by. */
bool labels_write_beside(struct labels *labels, const struct plate *plate, struct dot end, int side,
                         int gap, struct style style, const char *text);

/* Draws only the cells that hold text, with `space` between words. */
void labels_draw(const struct labels *labels, uint32_t space, struct pane pane);

#endif
