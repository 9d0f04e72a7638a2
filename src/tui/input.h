/* From an event to an action, a button or the top screen. */
#ifndef CHOMP3_TUI_INPUT_H
#define CHOMP3_TUI_INPUT_H

#include "tui/explorer.h"

void input_handle(struct explorer *explorer, const struct event *event);

#endif
