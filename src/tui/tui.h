/* The explorer, on the user's terminal. */
#ifndef CHOMP3_TUI_TUI_H
#define CHOMP3_TUI_TUI_H

#include "tui/options.h"

/* Returns when the user quits, with the terminal restored. A view or a bar beyond the limits is
 * refused before the terminal is touched. */
enum status tui_run(const struct tui_options *options, struct cause *cause);

/* Appends what the terminal answers, and what the explorer would make of it with these options. */
enum status tui_diagnose(const struct tui_options *options, struct buffer *report,
                         struct cause *cause);

#endif
