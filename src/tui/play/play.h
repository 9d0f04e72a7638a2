/* The play screen. */
#ifndef CHOMP3_TUI_PLAY_PLAY_H
#define CHOMP3_TUI_PLAY_PLAY_H

#include "tui/sheet/viewer.h"

/* Opens what the command line asks for: a game on this bar, or puzzles. */
void play_start(struct viewer *viewer, const struct bar *bar);

/* A game on this bar that was left unfinished goes on. */
void play_open(struct viewer *viewer, const struct bar *bar);

/* Goes on with the last game that was left, or else the puzzles, or says that there is none. */
void play_resume(struct viewer *viewer);

#endif
