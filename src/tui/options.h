/* What the explorer is opened with. */
#ifndef CHOMP3_TUI_OPTIONS_H
#define CHOMP3_TUI_OPTIONS_H

#include "base/budget.h"
#include "sheet/opponent.h"
#include "view/model/view_spec.h"

enum opening_screen { OPEN_SHEET, OPEN_PLAY, OPEN_TOUR };

struct tui_options {
    enum opening_screen screen;
    struct view_spec view;
    struct bar bar; /* for OPEN_PLAY */
    struct play_settings play;
    const char *graphics, *cell_size; /* as typed after their options, or NULL */
    bool mouse;
    struct budget *budget;
    int threads; /* 0: as many as help */
};

#endif
