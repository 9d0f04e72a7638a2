/* The screen at the bottom of the stack: a sheet, its panel and its controls. */
#ifndef CHOMP3_TUI_SHEET_SCREEN_H
#define CHOMP3_TUI_SHEET_SCREEN_H

#include "tui/sheet/save.h"
#include "tui/sheet/viewer.h"

/* `greets` offers the tour until the first key. False if out of memory. */
bool sheet_screen_open(struct context *context, struct viewer *viewer, struct saver *saver,
                       bool greets);

#endif
