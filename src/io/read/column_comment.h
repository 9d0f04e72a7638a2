/* What the comments of a file with no header say about its three bare numbers. NumPy and gnuplot
 * write "# p q r", and people "# Columns: q, r, p". To pass over that would misread every row. */
#ifndef CHOMP3_IO_READ_COLUMN_COMMENT_H
#define CHOMP3_IO_READ_COLUMN_COMMENT_H

#include "game/coordinates.h"
#include "game/notation.h"
#include "io/read/lines.h"

enum column_comment_kind {
    COLUMN_COMMENT_NONE,
    COLUMN_COMMENT_UNCLEAR, /* it speaks of other coordinates than would be read, but in passing */
    COLUMN_COMMENT_CLEAR,
};

struct column_comment {
    enum column_comment_kind kind;
    int64_t line;
    struct coordinate columns[COORDINATE_COUNT]; /* if it is clear */
};

/* `bare` is how the numbers would be read without it. */
struct column_comment column_comment_read(struct line comment, enum bare_numbers bare);

/* How to read a line under this column comment, before column_comment_apply(). */
enum bare_numbers column_comment_bare_numbers(const struct column_comment *column_comment,
                                              enum bare_numbers bare);

/* Gives three bare numbers the column comment's meaning, or refuses them if it is unclear. */
enum status column_comment_apply(const struct column_comment *column_comment,
                                 struct reading *reading, struct cause *cause);

#endif
