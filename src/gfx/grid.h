/* A screenful of character cells, in memory. */
#ifndef CHOMP3_GFX_GRID_H
#define CHOMP3_GFX_GRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/status.h"

enum colour_depth { COLOURS_NONE, COLOURS_8, COLOURS_256 };

enum { COLOUR_DEFAULT = -1 };

/* Colours are xterm's numbers, or COLOUR_DEFAULT for the terminal's own. */
struct style {
    int16_t foreground, background;
    bool bold, reverse;
};

/* The cell to the right of a double-width character. */
enum { GLYPH_COVERED = 0 };

struct cell {
    uint32_t glyph; /* a printable Unicode character, or GLYPH_COVERED */
    struct style style;
};

/* {0} is empty. */
struct grid {
    int width, height;
    struct cell *cells;
};

/* Gives the grid this size, with every cell blank. Failure leaves it as it was. */
enum status grid_reset(struct grid *grid, int width, int height, struct style style);
void grid_free(struct grid *grid);

static inline struct cell *grid_cell(const struct grid *grid, int x, int y)
{
    return &grid->cells[(size_t)y * (size_t)grid->width + (size_t)x];
}

static inline struct style style_bold(struct style style)
{
    style.bold = true;
    return style;
}

static inline bool style_equal(struct style a, struct style b)
{
    return a.foreground == b.foreground && a.background == b.background && a.bold == b.bold &&
           a.reverse == b.reverse;
}

static inline bool cell_equal(struct cell a, struct cell b)
{
    return a.glyph == b.glyph && style_equal(a.style, b.style);
}

#endif
