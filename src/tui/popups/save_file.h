/* Carries out a save effect. */
#ifndef CHOMP3_TUI_POPUPS_SAVE_FILE_H
#define CHOMP3_TUI_POPUPS_SAVE_FILE_H

#include "tui/popups/save.h"

/* `sheet` is that of the figure's slice, or NULL if it could not be opened. */
enum save_outcome save_file(const struct save_request *request, struct sheet *sheet,
                            const struct budget *budget, struct cause *cause);

#endif
