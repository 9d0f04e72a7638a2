/* The panel beside the sheet. */
#ifndef CHOMP3_TUI_SHEET_PANEL_H
#define CHOMP3_TUI_SHEET_PANEL_H

#include "tui/sheet/panel_moves.h"

void panel_draw(struct viewer *viewer, struct canvas screen, const struct layout *layout);

/* The frame round it and the sheet, titled with the slice, the mode and the game. */
void panel_draw_frame(const struct viewer *viewer, struct canvas screen,
                      const struct layout *layout);

/* The legend alone, in LEGEND_ROWS. */
void panel_draw_legend(struct viewer *viewer, struct canvas canvas);

#endif
