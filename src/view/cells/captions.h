/* Annotations in glyphs, set where they hide least. */
#ifndef CHOMP3_VIEW_CELLS_CAPTIONS_H
#define CHOMP3_VIEW_CELLS_CAPTIONS_H

#include "view/cells/labels.h"

/* No caption covers a P dot or a guide, nor the glyph or label of any dot. */
void captions_write(const struct plate *plate, struct labels *labels);

#endif
