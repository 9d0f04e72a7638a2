/* The tour: live views, each with a few sentences. */
#ifndef CHOMP3_TUI_TOUR_TOUR_H
#define CHOMP3_TUI_TOUR_TOUR_H

#include "tui/sheet/viewer.h"

void tour_open(struct viewer *viewer);

#endif
