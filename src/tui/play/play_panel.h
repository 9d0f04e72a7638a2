/* The panel of the play screen: the position, the rules, the opponent and the game so far. */
#ifndef CHOMP3_TUI_PLAY_PLAY_PANEL_H
#define CHOMP3_TUI_PLAY_PLAY_PANEL_H

#include "tui/play/play_state.h"

void play_panel_draw(const struct play *play, bool shows_sheet, struct canvas screen,
                     const struct layout *layout);

#endif
