/* The play screen: what its keys do, and the computer's turn. */
#ifndef CHOMP3_TUI_PLAY_PLAY_H
#define CHOMP3_TUI_PLAY_PLAY_H

#include "tui/play/match.h"
#include "view/model/view_spec.h"

struct explorer;

enum play_phase {
    PLAY_CLOSED,
    PLAY_SOLVING,
    PLAY_USER,
    PLAY_COMPUTER, /* its bite is on show, and has yet to vanish */
    PLAY_OVER,
};

struct play {
    enum play_phase phase;
    struct match match;
    struct bar_oracle oracle;
    bool has_sheet;        /* only bars of three rows do */
    struct view_spec home; /* where Esc goes back to */
    struct square reply;
    double reply_time;
    bool hinted;
    struct cause refusal; /* why the last click or key changed nothing, or "" */
};

/* A bar of more than three rows must be the one that the explorer's knowledge was opened with. */
void play_open(struct explorer *explorer, const struct bar *bar);

bool play_awaits_bars(const struct explorer *explorer);

void play_from_pointer(struct explorer *explorer, int unused);
void play_confirm(struct explorer *explorer, int unused);
void play_ask_square(struct explorer *explorer, int unused);
void play_hint(struct explorer *explorer, int unused);
void play_undo(struct explorer *explorer, int unused);
void play_let_computer_start(struct explorer *explorer, int unused);
void play_restart(struct explorer *explorer, int unused);

#endif
