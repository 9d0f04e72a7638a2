/* The tour: live views, each with a few sentences. */
#ifndef CHOMP3_TUI_TOUR_TOUR_H
#define CHOMP3_TUI_TOUR_TOUR_H

#include "view/model/view_spec.h"

struct explorer;

struct tour {
    int page;
    struct view_spec home; /* where leaving goes back to */
};

void tour_open(struct explorer *explorer, int unused);

/* Turning past the last page leaves the tour. */
void tour_turn_page(struct explorer *explorer, int step);

#endif
