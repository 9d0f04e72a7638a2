/* Quarters of a cell, which can have two colours among them. They show dots apart that are just too
 * close for a glyph each, and the marbling of numbers at twice the detail of half blocks. */
#ifndef CHOMP3_VIEW_CELLS_QUADRANTS_H
#define CHOMP3_VIEW_CELLS_QUADRANTS_H

#include "gfx/grid.h"
#include "view/cells/mosaic.h"

/* Whether each dot of the scene is a speck: one quarter of a cell, or half for a feature. */
bool scene_has_specks(const struct scene *scene);

/* Adds a dot to the cell that holds its middle, which starts blank. `shown` is the foremost dot
 * there. Two dots that share a cell and cannot have a quarter each take half each, but an unmarked
 * one gives way. */
void speck_add(const struct scene *scene, struct sample sample, struct cell *cell,
               struct sample *shown);

/* The colour of a speck. */
int16_t speck_colour(const struct theme *theme, struct mark mark);

/* Whether the mosaic of the scene is refined by quadrants_refine(). */
bool scene_has_quadrants(const struct scene *scene);

/* Redraws a cell of half blocks from four dots, in the two of their colours that suit them all
 * best. It leaves alone a cell that has anything but shaded dots. */
void quadrants_refine(const struct mosaic *mosaic, int column, int row, struct cell *cell,
                      struct sample *shown);

#endif
