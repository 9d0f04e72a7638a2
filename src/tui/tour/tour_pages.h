/* What the tour says and shows. */
#ifndef CHOMP3_TUI_TOUR_TOUR_PAGES_H
#define CHOMP3_TUI_TOUR_TOUR_PAGES_H

#include "tui/widgets/board_draw.h"
#include "view/model/view_spec.h"

enum lesson_kind {
    LESSON_NONE,
    LESSON_FIRST_GAME, /* against a casual opponent, with nothing said until the end */
    LESSON_STRATEGY,   /* against a perfect one, and each mistake is told and taken back */
    LESSON_STEALING,   /* the same, after the learner has seen the opening and stolen it */
};

struct tour_page {
    const char *title;
    const char *text; /* markup */
    /* A page shows a bar if it has one, and otherwise the view that these options open. */
    struct bar bar;
    enum lesson_kind lesson; /* the game that is played on it */
    const char *moral;       /* markup: why that was won */
    struct square cursor;    /* row 0 for none */
    enum board_labels labels;
    bool shows_reply; /* to the bite that is pointed at */
    struct view_options view;
    enum { INSET_NONE, INSET_LEGEND, INSET_BAR } inset; /* under the text, if there is room */
    bool close_up; /* on the k with a period that the view points at */
};

extern const struct tour_page tour_pages[];
extern const int tour_page_count;

#endif
