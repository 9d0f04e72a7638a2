/* The screen of puzzles: find the bite that wins, be told why, and play it out. */
#ifndef CHOMP3_TUI_PLAY_PUZZLE_SCREEN_H
#define CHOMP3_TUI_PLAY_PUZZLE_SCREEN_H

#include "tui/sheet/viewer.h"

/* Puzzles that were left go on. */
void puzzle_screen_open(struct viewer *viewer);

#endif
