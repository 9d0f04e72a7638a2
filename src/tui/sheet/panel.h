/* The panel beside the sheet. */
#ifndef CHOMP3_TUI_SHEET_PANEL_H
#define CHOMP3_TUI_SHEET_PANEL_H

#include "tui/explorer.h"

void panel_draw(struct explorer *explorer, struct canvas screen, const struct layout *layout);

/* The legend alone, in LEGEND_ROWS. */
void panel_draw_legend(const struct explorer *explorer, struct canvas canvas);

#endif
