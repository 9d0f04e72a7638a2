/* The P dots, guides and trail of a mosaic: lines so thin that sampling would miss them. */
#ifndef CHOMP3_VIEW_CELLS_MOSAIC_FEATURES_H
#define CHOMP3_VIEW_CELLS_MOSAIC_FEATURES_H

#include "view/cells/mosaic.h"

/* Adds enough dots of each feature that the mode shows to make it a thin, unbroken line. */
void mosaic_add_features(struct mosaic *mosaic);

#endif
