/* An easel on a pane of cells, with dots, lines, boxes and text. So that squares are square, a cell
 * is 1 wide and CELL_HEIGHT high; that is also the size of all text. A dot takes one cell,
 * unless it is a speck. Level and upright lines join where they meet. */
#ifndef CHOMP3_GFX_CELL_EASEL_H
#define CHOMP3_GFX_CELL_EASEL_H

#include "gfx/easel.h"
#include "gfx/pane.h"

#define CELL_HEIGHT 2.0

/* The radius of a disc that is one of the eight points of a braille cell. */
#define CELL_SPECK 0.25

struct easel cell_easel(struct pane *pane);
bool easel_has_cells(struct easel easel);

static inline struct point cell_centre(int x, int y)
{
    return (struct point){x + 0.5, (y + 0.5) * CELL_HEIGHT};
}

/* Through the middles of the outermost cells. */
static inline struct box cell_box(struct rect cells)
{
    const struct point first = cell_centre(cells.x, cells.y);
    return (struct box){first.x, first.y, first.x + cells.width - 1,
                        first.y + (cells.height - 1) * CELL_HEIGHT};
}

#endif
