/* A popup that asks for a line of text. */
#ifndef CHOMP3_TUI_POPUPS_PROMPT_H
#define CHOMP3_TUI_POPUPS_PROMPT_H

#include "tui/widgets/line_editor.h"

struct explorer;

struct question {
    const char *title;
    const char *hint; /* markup */
    /* Called with the prompt closed. On failure it opens again, and shows the cause. */
    enum status (*accept)(struct explorer *explorer, const char *text, struct cause *cause);
};

struct prompt {
    const struct question *question;
    struct line line;
    char fallback[80]; /* shown, and accepted, while the line is empty */
    struct cause error;
};

/* With an empty `fallback`, Enter on an empty line just closes the prompt. */
void prompt_open(struct explorer *explorer, const struct question *question, const char *fallback);

/* Opens the last prompt again, with its text. `error` may be NULL. */
void prompt_reopen(struct explorer *explorer, const struct cause *error);

void prompt_submit(struct explorer *explorer, int unused);
void prompt_edit(struct explorer *explorer, int edit);

#endif
