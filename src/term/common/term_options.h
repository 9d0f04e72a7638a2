/* What the user asks of the terminal, over what it says of itself. */
#ifndef CHOMP3_TERM_COMMON_TERM_OPTIONS_H
#define CHOMP3_TERM_COMMON_TERM_OPTIONS_H

#include "term/common/event.h"

/* Smaller or larger cells than these are a terminal's mistake. */
enum { MIN_CELL_WIDTH = 4, MIN_CELL_HEIGHT = 7, MAX_CELL_PIXELS = 256 };

struct term_options {
    enum graphics graphics;
    int cell_width, cell_height; /* in pixels; 0 to leave them to the terminal */
    bool mouse;
};

/* Takes what was typed after --graphics and --cell-size, or NULL for either. */
enum status term_options_read(const char *graphics, const char *cell_size,
                              struct term_options *options, struct cause *cause);

/* As --graphics spells it. */
const char *graphics_name(enum graphics graphics);

#endif
