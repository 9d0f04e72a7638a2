/* The state of the screen of puzzles, which puzzle_screen.c changes and puzzle_draw.c shows. */
#ifndef CHOMP3_TUI_PLAY_PUZZLE_STATE_H
#define CHOMP3_TUI_PLAY_PUZZLE_STATE_H

#include "sheet/puzzles.h"
#include "tui/play/bout.h"

struct attempt {
    bool is_solved, had_help; /* a hint, or a mistake */
};

struct puzzle_screen {
    struct screen screen;
    struct viewer *viewer;
    struct referee referee; /* of all the puzzles */
    bool is_dealt;
    uint64_t seed;
    struct puzzle puzzles[PUZZLE_COUNT];
    struct attempt attempts[PUZZLE_COUNT];
    int number;
    struct bout bout; /* held after the first bite, until the user plays it out */
};

/* Whether the winning bite has just been found, and is being explained. */
static inline bool puzzle_is_explained(const struct puzzle_screen *own)
{
    return own->bout.is_held && own->bout.phase == BOUT_COMPUTER;
}

#endif
