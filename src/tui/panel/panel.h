/* The panel beside the sheet, and the parts of it that other screens borrow. */
#ifndef CHOMP3_TUI_PANEL_PANEL_H
#define CHOMP3_TUI_PANEL_PANEL_H

#include "tui/panel/panel_legend.h"
#include "tui/panel/panel_moves.h"
#include "tui/panel/panel_title.h"

void panel_draw(struct viewer *viewer, struct canvas screen, const struct layout *layout);

#endif
