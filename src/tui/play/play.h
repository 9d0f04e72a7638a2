/* The play screen. */
#ifndef CHOMP3_TUI_PLAY_PLAY_H
#define CHOMP3_TUI_PLAY_PLAY_H

#include "tui/sheet/viewer.h"

void play_open(struct viewer *viewer, const struct bar *bar);

#endif
