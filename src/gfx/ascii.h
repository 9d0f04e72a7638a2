/* For terminals without UTF-8: everything is drawn in Unicode, then folded here. */
#ifndef CHOMP3_GFX_ASCII_H
#define CHOMP3_GFX_ASCII_H

#include "gfx/grid.h"

/* Replaces each glyph by its ASCII stand-in, or by '?' if it has none. */
void grid_fold_to_ascii(struct grid *grid);

#endif
