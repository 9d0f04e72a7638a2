/* The menu of display modes, which shows each on the sheet as it is passed. */
#ifndef CHOMP3_TUI_SHEET_MODE_MENU_H
#define CHOMP3_TUI_SHEET_MODE_MENU_H

#include "tui/screen/screen.h"
#include "tui/sheet/camera.h"

void mode_menu_open(struct context *context, struct camera *camera);

#endif
