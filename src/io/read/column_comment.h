/* What the comments of a file with no header say about its three bare numbers. NumPy and gnuplot
 * write "# p q r", and people "# Columns: q, r, p". To pass over that would misread every row. */
#ifndef CHOMP3_IO_READ_COLUMN_COMMENT_H
#define CHOMP3_IO_READ_COLUMN_COMMENT_H

#include "game/coordinates.h"

/* SENSE_UNKNOWN if it speaks of other coordinates than i, j, k, but in passing. */
struct sense column_comment_read(struct span comment);

#endif
