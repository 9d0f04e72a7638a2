/* The panel's section of winning moves, with the notes on the dot's row under them. */
#ifndef CHOMP3_TUI_SHEET_PANEL_MOVES_H
#define CHOMP3_TUI_SHEET_PANEL_MOVES_H

#include "tui/sheet/viewer.h"

void panel_draw_moves(struct viewer *viewer, struct canvas canvas);

#endif
