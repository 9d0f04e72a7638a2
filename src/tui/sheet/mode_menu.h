/* The menu of display modes, which shows each on the sheet as it is passed. */
#ifndef CHOMP3_TUI_SHEET_MODE_MENU_H
#define CHOMP3_TUI_SHEET_MODE_MENU_H

#include "tui/sheet/travel.h"

void mode_menu_open(struct travel *travel);

#endif
