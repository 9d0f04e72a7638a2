/* The pointer: the mouse on a sheet, and what is pointed out. */
#ifndef CHOMP3_TUI_SHEET_POINTER_H
#define CHOMP3_TUI_SHEET_POINTER_H

#include "tui/sheet/viewer.h"

/* Hover points, a click pins, a drag pans and the wheel zooms. */
void pointer_mouse(struct viewer *viewer, struct mouse mouse);

/* The winning moves that stay on the sheet, and the P dot of a periodic k. There must be a sheet.
 */
struct highlights pointer_highlights(struct viewer *viewer);

#endif
