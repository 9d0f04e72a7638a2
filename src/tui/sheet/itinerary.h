/* What the solver does for the explorer: the trip, the sheet on the screen, what the panel would
 * like to tell, and the sheets that the next keys may want. */
#ifndef CHOMP3_TUI_SHEET_ITINERARY_H
#define CHOMP3_TUI_SHEET_ITINERARY_H

#include "tui/sheet/travel.h"

/* Sets it to work on those, after the needs of `screens` and among its wishes. False, once the user
 * has been told, if it has given up the trip or those needs. */
bool itinerary_plan(struct travel *travel, const struct agenda *screens);

/* Whether there is no memory to settle the pointed k. */
bool itinerary_fate_is_refused(const struct travel *travel);

#endif
