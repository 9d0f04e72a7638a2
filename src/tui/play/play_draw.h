/* The look of the play screen: the board over the sheet, and the game so far in the panel. */
#ifndef CHOMP3_TUI_PLAY_PLAY_DRAW_H
#define CHOMP3_TUI_PLAY_PLAY_DRAW_H

#include "tui/play/play_state.h"

/* It has no rows where there is no sheet, or no room for one. */
struct rect play_sheet_area(const struct screen *screen, const struct layout *layout);
void play_lay_out(struct screen *screen, const struct layout *layout);
void play_draw(const struct screen *own, struct canvas screen, const struct layout *layout);

#endif
