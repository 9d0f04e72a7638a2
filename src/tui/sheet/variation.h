/* The keys that change what the sheet is of: its game, the rows below it, or the way it is cut.
 * Each says why not, where it makes no sense. */
#ifndef CHOMP3_TUI_SHEET_VARIATION_H
#define CHOMP3_TUI_SHEET_VARIATION_H

#include "tui/sheet/viewer.h"

/* Declares the pointed dot to be the opposite, or takes that back. */
void variation_declare(struct viewer *viewer);

/* To Chomp with a pass, or back. */
void variation_toggle_pass(struct travel *travel);

/* To plain Chomp of three rows. */
void variation_clear(struct travel *travel);

/* The first three rows of the pointed bar stay as they are, unless the fourth outgrows them. */
void variation_step_fourth_row(struct travel *travel, int step);

/* From the level sheet through the pointer to its k sheet, or back. */
void variation_switch_slice(struct travel *travel);

#endif
