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

enum biter { BITER_USER, BITER_OTHER };

/* {0} shows nothing, and nor does a pass. */
struct shown_bite {
    struct square square;
    enum biter biter;
    const char *meaning; /* of its mark */
};

struct board_look {
    enum board_labels labels;
    struct shown_bite bite, reply; /* yet to be eaten; the reply comes after the bite */
    struct shown_bite last;        /* already eaten, from the bar below */
    const struct bar *before_last;
    struct square winner; /* a bite that would have won; row 0 for none */
};

/* The rows that the board would take in a place of this size, with its ruler. */
int board_rows(const struct board *board, int width, int height);

/* Places the board in the middle of `room`, scrolled so that the bite shows. */
void board_lay_out(struct board *board, const struct board_look *look, struct rect room);

/* `room` is the same place on the screen. */
void board_draw(const struct board *board, const struct board_look *look, struct canvas room);

/* One line that says what the marks mean, as far as it has room. */
void board_draw_marks(const struct board_look *look, struct canvas line);

#endif
