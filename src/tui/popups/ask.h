/* The go-to prompts. */
#ifndef CHOMP3_TUI_POPUPS_ASK_H
#define CHOMP3_TUI_POPUPS_ASK_H

#include "tui/explorer.h"

void ask_slice(struct explorer *explorer, int unused);
void ask_position(struct explorer *explorer, int unused);

#endif
