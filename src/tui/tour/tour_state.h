/* The state of the tour, which tour.c changes and tour_draw.c shows. */
#ifndef CHOMP3_TUI_TOUR_TOUR_STATE_H
#define CHOMP3_TUI_TOUR_TOUR_STATE_H

#include "tui/tour/lesson.h"

struct tour {
    struct screen screen; /* its kind changes with the page */
    struct viewer *viewer;
    int page;
    struct lesson lesson;
    struct board board;    /* of a page that shows a bar, and has no lesson */
    struct view_spec home; /* where leaving goes back to */
};

static inline const struct tour_page *tour_page_of(const struct tour *tour)
{
    return &tour_pages[tour->page];
}

static inline struct question tour_page_question(const struct tour_page *page)
{
    return question_of_bar(&(struct game){0}, SCOPE_PLAY, &page->bar);
}

#endif
