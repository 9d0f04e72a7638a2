/* The explorer as a whole. It does no I/O but asks for effects, so that tests can script it without
 * a terminal: update.h feeds it, and display.h draws it. */
#ifndef CHOMP3_TUI_EXPLORER_H
#define CHOMP3_TUI_EXPLORER_H

#include "tui/keys/typeahead.h"
#include "tui/options.h"
#include "tui/sheet/save.h"
#include "tui/sheet/viewer.h"

/* It must not be moved once it is started. */
struct explorer {
    struct context context;
    struct viewer viewer;
    struct saver saver;
    struct typeahead typeahead;
    bool is_hurried;    /* later input has come, so the typeahead waits no longer */
    struct rect slider; /* the track that the mouse has hold of */
    bool mouse_on;
};

/* Solves what the first frame needs, and refuses a view or a bar beyond the limits. */
enum status explorer_prepare(struct knowledge *knowledge, const struct tui_options *options,
                             struct cause *cause);

/* False if out of memory. Either way, free it afterwards. */
bool explorer_start(struct explorer *explorer, struct knowledge *knowledge,
                    const struct tui_options *options, struct traits traits, double now);
void explorer_free(struct explorer *explorer);

/* Lets all that was waiting move on, plans what to solve next, and lays out the screens. */
void explorer_settle(struct explorer *explorer);

#endif
