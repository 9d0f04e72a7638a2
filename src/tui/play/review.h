/* Stepping through a game that is over. */
#ifndef CHOMP3_TUI_PLAY_REVIEW_H
#define CHOMP3_TUI_PLAY_REVIEW_H

#include "tui/play/bout_draw.h"

/* {0} is closed. */
struct review {
    bool is_open;
    size_t turn;
};

/* The turn on show. NULL if it is closed, or while the bout is being solved again. */
const struct turn *review_turn(const struct review *review, const struct bout *bout);

/* False unless it has dealt with the action. One that changes the game closes it. */
bool review_act(struct review *review, struct bout *bout, enum action action, int argument);

/* The move that was made, and where it was a mistake the one that would have won. */
struct board_look review_look(const struct bout *bout, const struct turn *turn);
void review_describe(const struct bout *bout, const struct turn *turn, struct buffer *out);

#endif
