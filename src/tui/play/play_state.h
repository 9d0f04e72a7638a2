/* The state of the play screen, which play.c changes and play_draw.c shows. */
#ifndef CHOMP3_TUI_PLAY_PLAY_STATE_H
#define CHOMP3_TUI_PLAY_PLAY_STATE_H

#include "tui/play/match.h"
#include "tui/sheet/viewer.h"
#include "tui/widgets/board.h"

enum play_phase {
    PLAY_SOLVING,
    PLAY_USER,
    PLAY_COMPUTER, /* its bite is on show, and has yet to vanish */
    PLAY_OVER,
};

struct play {
    struct screen screen;
    struct viewer *viewer;
    enum play_phase phase;
    struct board board;
    struct match match;
    struct referee referee;
    struct question question; /* what must be solved to play */
    bool has_sheet;           /* only bars of three rows do */
    struct view_spec home;    /* where Esc goes back to */
    struct square reply;
    double reply_time;
    bool hinted;
    struct cause refusal; /* why the last click or key changed nothing, or "" */
};

#endif
