/* The keys that work on a sheet, on any screen that shows one. */
#ifndef CHOMP3_TUI_SHEET_SHEET_ACTIONS_H
#define CHOMP3_TUI_SHEET_SHEET_ACTIONS_H

#include "tui/sheet/viewer.h"

/* Carries out those of the groups LEVELS, POINTER, WHY, DISPLAY, GAMES and MODES. */
void sheet_act(struct viewer *viewer, enum action action, int argument);

#endif
