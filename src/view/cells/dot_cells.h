/* A scene's dots in cells, and which dot each cell stands for. */
#ifndef CHOMP3_VIEW_CELLS_DOT_CELLS_H
#define CHOMP3_VIEW_CELLS_DOT_CELLS_H

#include "gfx/grid.h"
#include "view/cells/mosaic.h"

/* {0} is empty. */
struct dot_cells {
    struct scene scene;
    struct rect body;
    struct grid grid;
    struct sample *shown; /* by cell; of two half blocks, the one with the higher mark */
};

/* Failure leaves them empty. */
enum status dot_cells_render(struct dot_cells *dots, const struct scene *scene);
void dot_cells_free(struct dot_cells *dots);

/* NULL where the cell shows no dot, or is outside the window. */
const struct sample *dot_cells_shown(const struct dot_cells *dots, int column, int row);

/* Whether each dot is drawn by itself, as a tile, a glyph or a speck, and not sampled. */
bool dot_cells_are_apart(const struct dot_cells *dots);

/* Whether any of these cells is in the body of the window. */
bool dot_cells_in_sight(const struct dot_cells *dots, struct rect cells);

/* The cells that stand for a dot, or else those where it lies. */
struct rect dot_cells_find(const struct dot_cells *dots, struct dot dot);

#endif
