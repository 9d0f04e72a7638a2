/* The look of the three kinds of page in the tour. */
#ifndef CHOMP3_TUI_TOUR_TOUR_DRAW_H
#define CHOMP3_TUI_TOUR_TOUR_DRAW_H

#include "tui/tour/tour_state.h"

void tour_draw_lesson_page(const struct screen *own, struct canvas screen,
                           const struct layout *layout);
void tour_draw_bar_page(const struct screen *own, struct canvas screen,
                        const struct layout *layout);
void tour_draw_sheet_page(const struct screen *own, struct canvas screen,
                          const struct layout *layout);

#endif
