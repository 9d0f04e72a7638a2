/* The explorer is a stack of screens. The top one takes the input, and Esc pops it. */
#ifndef CHOMP3_TUI_SCREEN_SCREEN_H
#define CHOMP3_TUI_SCREEN_SCREEN_H

#include "term/common/event.h"
#include "tui/keys/actions.h"
#include "tui/widgets/layout.h"
#include "tui/widgets/markup.h"
#include "view/model/scene.h"

enum { SCREEN_MAX_GROUPS = 10 };

/* Any function but `draw` may be NULL. */
struct screen {
    /* The first group that binds a key wins. GROUP_ALWAYS goes without saying. */
    enum group groups[SCREEN_MAX_GROUPS];

    /* The rows that its panel wants when folded; 0 marks a popup, which lies over another screen.
     */
    int folded_rows;
    /* The part of the window that shows the sheet, if not all of it. */
    struct rect (*sheet_area)(const struct explorer *explorer, const struct layout *layout);
    /* What to draw over the sheet, if not pointer_highlights(). */
    struct highlights (*highlights)(struct explorer *explorer);
    void (*draw)(struct explorer *explorer, struct canvas screen, const struct layout *layout);

    /* Input that no action or button takes. */
    void (*key)(struct explorer *explorer, const char *typed);
    void (*paste)(struct explorer *explorer, const char *text);
    void (*mouse)(struct explorer *explorer, struct mouse mouse);

    /* After every event and tick, also under a popup: the place for whatever waits on the solver or
     * the clock. */
    void (*settle)(struct explorer *explorer);
    /* When Esc has popped it. */
    void (*cancel)(struct explorer *explorer);
};

#endif
