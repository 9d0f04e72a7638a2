/* What the tour says and shows. */
#ifndef CHOMP3_TUI_TOUR_TOUR_PAGES_H
#define CHOMP3_TUI_TOUR_TOUR_PAGES_H

#include "tui/widgets/board_draw.h"
#include "view/model/view_spec.h"

struct tour_page {
    const char *title;
    const char *text; /* markup */
    /* A page shows a bar if it has one, and otherwise the view that these options open. */
    struct bar bar;
    struct square cursor; /* row 0 for none */
    enum board_labels labels;
    bool shows_reply; /* to the bite that is pointed at */
    struct view_options view;
    bool shows_legend;
    bool close_up; /* on the periodic row that the view points at */
};

extern const struct tour_page tour_pages[];
extern const int tour_page_count;

#endif
