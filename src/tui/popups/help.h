/* The help screen, made from the tables of keys and modes. */
#ifndef CHOMP3_TUI_POPUPS_HELP_H
#define CHOMP3_TUI_POPUPS_HELP_H

#include "tui/screen/screen.h"

/* Opens it for the screen that is shown, or closes it. */
void help_toggle(struct context *context, bool is_ascii);

/* At the page that says what the words mean. */
void help_open_words(struct context *context, bool is_ascii);

#endif
