/* From an event to an action, a button or the top screen. Each call returns what the caller is to
 * do. */
#ifndef CHOMP3_TUI_UPDATE_H
#define CHOMP3_TUI_UPDATE_H

#include "tui/explorer.h"

struct effects explorer_update(struct explorer *explorer, const struct event *event, double now);

/* When the alarm is due, after news from the solver or of a file, and while
 * explorer_has_typeahead(). It takes one event that has waited, if it can. */
struct effects explorer_tick(struct explorer *explorer, double now);

/* Whether input that was held back can now be taken. */
bool explorer_has_typeahead(const struct explorer *explorer);

#endif
