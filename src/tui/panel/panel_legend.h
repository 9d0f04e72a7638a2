/* What the marks on the sheet mean. */
#ifndef CHOMP3_TUI_PANEL_PANEL_LEGEND_H
#define CHOMP3_TUI_PANEL_PANEL_LEGEND_H

#include "tui/sheet/viewer.h"

/* Those of the mode, which need LEGEND_ROWS. */
void panel_draw_legend(struct viewer *viewer, struct canvas canvas);

/* Also the pointer and what it points out, which need this many more. There must be a sheet. */
enum { MARKS_ROWS = 1 };
void panel_draw_legend_and_marks(struct viewer *viewer, struct canvas canvas);

#endif
