/* A whole frame of the explorer, in memory. */
#ifndef CHOMP3_TUI_DISPLAY_H
#define CHOMP3_TUI_DISPLAY_H

#include "tui/explorer.h"

/* {0} is empty. */
struct display {
    struct grid grid;
    const struct picture *picture; /* NULL in glyphs; the explorer owns it */
    struct rect picture_area;
};

/* Draws the sheet, then the screens from the bottom up, then progress and notices.  */
enum status display_compose(struct display *display, struct explorer *explorer);

/* The buttons of the frame that would be drawn now; none if out of memory. */
struct buttons display_buttons(struct explorer *explorer);

void display_free(struct display *display);

#endif
