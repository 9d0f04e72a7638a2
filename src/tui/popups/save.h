/* Taking the view away: as a picture file, or as the command that reopens it. */
#ifndef CHOMP3_TUI_POPUPS_SAVE_H
#define CHOMP3_TUI_POPUPS_SAVE_H

#include "base/buffer.h"
#include "io/figure/figure.h"
#include "tui/widgets/line_editor.h"

struct explorer;

struct save_request {
    char name[LINE_CAPACITY];
    struct figure figure;
    bool may_overwrite;
};

struct save {
    struct save_request request;
    struct buffer command;
};

enum save_outcome { SAVE_DONE, SAVE_WOULD_OVERWRITE, SAVE_FAILED };

/* The answer to a save effect. `cause` is read only for SAVE_FAILED. */
void save_report(struct explorer *explorer, enum save_outcome outcome, const struct cause *cause);

void save_ask_name(struct explorer *explorer, int unused);
void save_confirm(struct explorer *explorer, int overwrite);
void save_copy_command(struct explorer *explorer, int unused);

#endif
