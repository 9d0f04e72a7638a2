/* The squares of a bar on paper, and the same shapes as the keys of its legend. */
#ifndef CHOMP3_VIEW_PLOTS_BAR_SQUARES_H
#define CHOMP3_VIEW_PLOTS_BAR_SQUARES_H

#include "view/plots/bar_caption.h"

struct bar_lattice {
    struct abridged columns, rows;
    struct point corner; /* at the bottom left */
    double pitch;
};

void bar_squares_draw(const struct drawing *drawing, const struct bitten_bar *bitten,
                      const struct bar_lattice *lattice);

void bar_squares_draw_key(const struct drawing *drawing, const struct bar *bar,
                          const struct bar_key *key, struct box box);

#endif
