/* Where the window and the panel lie on a screen of any size. */
#ifndef CHOMP3_TUI_WIDGETS_LAYOUT_H
#define CHOMP3_TUI_WIDGETS_LAYOUT_H

#include "gfx/rect.h"

enum { LEAST_COLUMNS = 30, LEAST_ROWS = 10 };

enum layout_kind {
    LAYOUT_TINY,   /* too small for anything but saying so */
    LAYOUT_FOLDED, /* the panel is a few lines under the window */
    LAYOUT_SIDE,   /* the panel is on the right */
};

struct layout {
    enum layout_kind kind;
    struct rect screen;
    struct rect window; /* inside the frame */
    struct rect panel;  /* inside the frame and a margin */
};

/* `folded_rows` is what the panel wants where it has to fold. */
struct layout layout_of(int columns, int rows, int folded_rows);

/* A place for a box: in the middle of the window, or of the screen if it needs more room. */
struct rect layout_box(const struct layout *layout, int width, int height);

#endif
