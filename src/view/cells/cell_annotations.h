/* Annotations in cells, set where they hide least. */
#ifndef CHOMP3_VIEW_CELLS_CELL_ANNOTATIONS_H
#define CHOMP3_VIEW_CELLS_CELL_ANNOTATIONS_H

#include "view/cells/labels.h"

/* None covers a P dot or a guide, nor the glyph or label of any dot. */
void cell_annotations_write(struct labels *labels);

#endif
