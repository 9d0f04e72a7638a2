/* The P dots, guides and trail are lines a dot or so wide, which sampling would miss. */
#ifndef CHOMP3_VIEW_CELLS_STAMPS_H
#define CHOMP3_VIEW_CELLS_STAMPS_H

#include "view/cells/mosaic.h"

/* Stamps on a mosaic enough of the dots that its mode shows to make each a thin, unbroken line. */
void stamps_apply(struct mosaic *mosaic);

#endif
