/* Drawing a board, with the largest squares that fit. A bar that is too long scrolls. */
#ifndef CHOMP3_TUI_WIDGETS_BOARD_DRAW_H
#define CHOMP3_TUI_WIDGETS_BOARD_DRAW_H

#include "tui/widgets/board.h"

/* The last two are for short bars of three rows. */
enum board_labels {
    LABEL_SQUARES, /* a ruler */
    LABEL_HEIGHTS, /* braces for k, j and i */
    LABEL_MOVES,   /* the same, and on each square the type of the move that eats it */
};

struct board_look {
    enum board_labels labels;
    bool shows_bite;
    struct square bite;
    enum role bite_role;
    struct square reply; /* shown in blue beside the bite; row 0 for none */
};

/* The rows that the board would take in a place of this size, with its ruler. */
int board_rows(const struct board *board, int width, int height);

/* Places the board in the middle of `room`, scrolled so that `focus` shows. */
void board_lay_out(struct board *board, struct square focus, struct rect room);

/* `room` is the same place on the screen. */
void board_draw(const struct board *board, const struct board_look *look, struct canvas room);

#endif
