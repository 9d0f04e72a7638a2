/* A large chocolate bar with a cursor on it, for play and the tour. */
#ifndef CHOMP3_TUI_WIDGETS_BOARD_H
#define CHOMP3_TUI_WIDGETS_BOARD_H

#include "game/bar.h"
#include "term/common/event.h"
#include "tui/widgets/markup.h"

/* The cells from one square to the next. */
struct pitch {
    int columns, rows;
};

struct board {
    struct bar whole; /* sets the size of the squares, which does not change as they go */
    struct bar bar;
    struct square cursor;
    /* From board_lay_out(): the squares on the screen, and those scrolled off to the left and
     * below. */
    struct rect area;
    struct pitch pitch;
    int64_t columns_before;
    int rows_before;
};

/* The cursor starts on the smallest bite. */
void board_start(struct board *board, const struct bar *whole);
void board_pick_smallest(struct board *board);

/* Moves the cursor to the nearest square that is left. */
void board_set_bar(struct board *board, const struct bar *bar);

/* The square of the whole bar under a cell of the screen, eaten or not. */
bool board_square_at(const struct board *board, int x, int y, struct square *square);

/* Hover picks a square, and the wheel moves along the bar. */
void board_mouse(struct board *board, struct mouse mouse);

/* Carries out those of GROUP_BOARD. */
void board_act(struct board *board, enum action action, int argument);

#endif
