/* The actions that change how the sheet is drawn. */
#ifndef CHOMP3_TUI_SHEET_LOOK_H
#define CHOMP3_TUI_SHEET_LOOK_H

#include "tui/explorer.h"

/* Asking for the mode that is on goes back to the last one, to compare. */
void look_set_mode(struct explorer *explorer, int mode);

void look_cycle_mode(struct explorer *explorer, int step);
void look_explain_move_6(struct explorer *explorer, int unused);
void look_toggle_annotations(struct explorer *explorer, int unused);
void look_next_palette(struct explorer *explorer, int unused);
void look_toggle_pixels(struct explorer *explorer, int unused);

#endif
