/* The tour: games to play and live views, each with a few sentences. */
#ifndef CHOMP3_TUI_TOUR_TOUR_H
#define CHOMP3_TUI_TOUR_TOUR_H

#include "tui/sheet/viewer.h"

/* A tour that was left goes on where it was. */
void tour_open(struct viewer *viewer);

#endif
