/* The screen at the bottom of the stack: a sheet, its panel and its controls. */
#ifndef CHOMP3_TUI_SHEET_SCREEN_H
#define CHOMP3_TUI_SHEET_SCREEN_H

#include "tui/explorer.h"

extern const struct screen sheet_screen;

/* The frame, titled with the slice, the mode and the scale. */
void sheet_screen_draw_frame(const struct explorer *explorer, struct canvas screen,
                             const struct layout *layout);

#endif
