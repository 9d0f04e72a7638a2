/* A game that the learner plays on a page of the tour. */
#ifndef CHOMP3_TUI_TOUR_LESSON_H
#define CHOMP3_TUI_TOUR_LESSON_H

#include "tui/play/bout_draw.h"
#include "tui/tour/tour_pages.h"

struct lesson {
    const struct tour_page *page;
    struct bout bout;
    struct square stolen; /* in LESSON_STEALING, once the computer has shown it; else row 0 */
};

/* `lesson` is all zeros, or has been opened before. Free its bout at the end. */
void lesson_open(struct lesson *lesson, const struct viewer *viewer, const struct tour_page *page);

/* Carries out those of GROUP_LESSON and GROUP_BOARD. */
void lesson_act(struct lesson *lesson, enum action action, int argument);
void lesson_mouse(struct lesson *lesson, struct mouse mouse);
void lesson_type(struct lesson *lesson, const char *typed);
void lesson_settle(struct lesson *lesson);

/* What Enter does now, as markup for a control. */
const char *lesson_enter_label(const struct lesson *lesson);

/* These two are for the window alone. */
void lesson_lay_out(struct lesson *lesson, const struct layout *layout);
void lesson_draw(const struct lesson *lesson, struct canvas screen, const struct layout *layout);

#endif
