/* The panel's section of winning moves, with the notes under them. */
#ifndef CHOMP3_TUI_PANEL_PANEL_MOVES_H
#define CHOMP3_TUI_PANEL_PANEL_MOVES_H

#include "tui/sheet/viewer.h"

void panel_draw_moves(struct viewer *viewer, struct canvas canvas);

/* The position and its selected move on two lines, for where the whole panel has no room. */
void panel_draw_folded(struct viewer *viewer, struct canvas canvas);

#endif
