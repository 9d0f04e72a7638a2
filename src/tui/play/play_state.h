/* The state of the play screen, which play.c changes and play_draw.c shows. */
#ifndef CHOMP3_TUI_PLAY_PLAY_STATE_H
#define CHOMP3_TUI_PLAY_PLAY_STATE_H

#include "tui/play/review.h"

struct play {
    struct screen screen;
    struct viewer *viewer;
    struct bout bout;
    struct review review;
    struct view_spec home;     /* where Esc goes back to */
    struct situation followed; /* what the sheet was last sent to; {0} for nothing */
    bool has_sheet;            /* its sheet is worth solving, and fits beside the game */
};

/* That on the board. */
static inline const struct situation *play_situation(const struct play *play)
{
    const struct turn *turn = review_turn(&play->review, &play->bout);
    return turn ? &turn->before : &play->bout.match.now;
}

static inline struct board_look play_look(const struct play *play)
{
    const struct turn *turn = review_turn(&play->review, &play->bout);
    return turn ? review_look(&play->bout, turn) : bout_look(&play->bout);
}

#endif
