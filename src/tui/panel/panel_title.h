/* The top line, which says what the sheet is of. */
#ifndef CHOMP3_TUI_PANEL_PANEL_TITLE_H
#define CHOMP3_TUI_PANEL_PANEL_TITLE_H

#include "tui/sheet/viewer.h"

/* The frame round the sheet and the panel, titled with the slice, the mode and the game. */
void panel_draw_frame(const struct viewer *viewer, struct canvas screen,
                      const struct layout *layout);

#endif
