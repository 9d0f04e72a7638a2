/* The explorer, on the user's terminal. */
#ifndef CHOMP3_TUI_TUI_H
#define CHOMP3_TUI_TUI_H

#include "base/budget.h"
#include "view/model/view_spec.h"

enum opening_screen { OPEN_SHEET, OPEN_PLAY, OPEN_TOUR };

struct tui_options {
    enum opening_screen screen;
    struct view_spec view;
    struct bar bar;       /* for OPEN_PLAY */
    const char *graphics; /* as typed after --graphics, or NULL */
    bool mouse;
    struct budget *budget;
    int threads; /* 0: as many as help */
};

/* Returns when the user quits, with the terminal restored. A view or a bar beyond the limits is
 * refused before the terminal is touched. */
enum status tui_run(const struct tui_options *options, struct cause *cause);

#endif
