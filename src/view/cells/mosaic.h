/* A scene whose dots are too small for a glyph each. Every piece of the mosaic, a half block or
 * else a whole cell, shows one real dot: nothing is averaged. */
#ifndef CHOMP3_VIEW_CELLS_MOSAIC_H
#define CHOMP3_VIEW_CELLS_MOSAIC_H

#include "view/model/scene.h"

struct sample {
    bool on_sheet;
    struct dot dot;
    struct mark mark;
};

/* Columns, both included, which may reach just outside the window. */
struct run {
    int first, last;
};

/* A line is a row of pieces; there are `lines_per_row` to a row of cells. */
struct mosaic {
    const struct scene *scene;
    int columns, lines, lines_per_row;
    struct sample *samples; /* line by line from the top */
    int64_t *kept_y;        /* by line: the row of dots that it shows, or BAND_EMPTY */
    int64_t *kept_x;        /* the same for the columns, or diagonals, of dots */
};

/* Samples the scene, which must outlive the mosaic. */
enum status mosaic_sample(const struct scene *scene, struct mosaic *mosaic);
void mosaic_free(struct mosaic *mosaic);

/* The columns that the sheet covers in a row of cells. A triangle widens by exactly one cell a row
 * on each side, so that its edges are straight. */
struct run mosaic_outline(const struct mosaic *mosaic, int row);

/* NULL outside the window. */
struct sample *mosaic_at(const struct mosaic *mosaic, int column, int line);

struct sample sample_of(const struct scene *scene, struct dot dot);

#endif
