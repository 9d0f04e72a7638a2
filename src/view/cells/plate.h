/* A scene's dots in cells, and which dot each cell stands for. */
#ifndef CHOMP3_VIEW_CELLS_PLATE_H
#define CHOMP3_VIEW_CELLS_PLATE_H

#include "gfx/grid.h"
#include "view/cells/mosaic.h"

/* {0} is empty. */
struct plate {
    struct scene scene;
    struct rect body;
    struct grid grid;
    struct sample *shown; /* by cell; of two half blocks, the one with the higher mark */
};

/* Failure leaves the plate empty. */
enum status plate_render(struct plate *plate, const struct scene *scene);
void plate_free(struct plate *plate);

/* NULL where the cell shows no dot, or is outside the window. */
const struct sample *plate_shown(const struct plate *plate, int column, int row);

/* Whether any of these cells is in the body of the window. */
bool plate_sees(const struct plate *plate, struct rect cells);

/* The cells that stand for a dot, or else those where it lies. */
struct rect plate_cells_of(const struct plate *plate, struct dot dot);

#endif
