/* A solved bar as text: its title, all its rows with their labels, and a legend. */
#ifndef CHOMP3_VIEW_PLOTS_BAR_TEXT_H
#define CHOMP3_VIEW_PLOTS_BAR_TEXT_H

#include "view/plots/bar_caption.h"

/* Gives the grid the lines that it needs, and `width` columns unless they are too few. */
enum status bar_text_draw(const struct solved_bar *solved, const struct theme *theme, int width,
                          struct grid *grid);

#endif
