/* What the comments of a file with no header say about its three bare numbers. NumPy and gnuplot
 * write "# p q r", and people "# Columns: q, r, p". To pass over that would misread every row. */
#ifndef CHOMP3_IO_CAPTION_H
#define CHOMP3_IO_CAPTION_H

#include "game/coordinates.h"
#include "game/notation.h"
#include "io/lines.h"

enum caption_kind {
    CAPTION_NONE,
    CAPTION_UNCLEAR, /* it speaks of other coordinates than would be read, but in passing */
    CAPTION_CLEAR,
};

struct caption {
    enum caption_kind kind;
    int64_t line;
    struct coordinate columns[COORDINATE_COUNT]; /* if it is clear */
};

/* `bare` is how the numbers would be read without it. */
struct caption caption_read(struct line comment, enum bare_numbers bare);

/* How to read a line under this caption, before caption_apply(). */
enum bare_numbers caption_bare_numbers(const struct caption *caption, enum bare_numbers bare);

/* Gives three bare numbers the caption's meaning, or refuses them if it is unclear. */
enum status caption_apply(const struct caption *caption, struct reading *reading,
                          struct cause *cause);

#endif
