/* A grid of cells as lines of text, for a pipe, a file or a terminal that scrolls. */
#ifndef CHOMP3_IO_WRITE_GRID_TEXT_H
#define CHOMP3_IO_WRITE_GRID_TEXT_H

#include "base/buffer.h"
#include "gfx/grid.h"

/* Appends one row as UTF-8, with no blanks at its end. ANSI sequences give a glyph any foreground
 * or weight that it has, and are undone before the line ends. */
void grid_text_line(const struct grid *grid, int y, struct buffer *out);

#endif
