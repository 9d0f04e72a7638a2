/* The frame round the window and the panel, with the title and the controls set into it. */
#ifndef CHOMP3_TUI_WIDGETS_FRAME_H
#define CHOMP3_TUI_WIDGETS_FRAME_H

#include "tui/widgets/layout.h"
#include "tui/widgets/markup.h"

/* The most columns that a title can have. */
int frame_title_room(const struct layout *layout);

/* `title` and `note` are markup, for the left and the right of the top line. */
void frame_draw(struct canvas screen, const struct layout *layout, const char *title,
                const char *note);

/* Rules off a section of a side panel, whose contents start at the panel's row y. Returns the
 * canvas for them, which has no rows if the section does not fit. `note` may be NULL. */
struct canvas frame_section(struct canvas screen, const struct layout *layout, int y, int rows,
                            const char *heading, const char *note);

enum control_kind {
    CONTROL_APART,  /* a stretch of the frame comes before it */
    CONTROL_JOINED, /* only a space does */
    CONTROL_SLIDER,
    CONTROL_PANEL, /* these come last, and stand under a side panel */
};

enum { RANK_NEVER = 10 };

struct control {
    enum control_kind kind;
    int rank; /* where room is short, the highest ranks go first */
    enum action action;
    int argument;
    const char *label;
    double place; /* of a slider's knob, from 0 to 1 */
};

/* Sets the controls into the bottom line, and help after them. */
void frame_controls(struct canvas screen, const struct layout *layout,
                    const struct control *controls, size_t count);

#endif
