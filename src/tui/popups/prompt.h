/* A popup that asks for a line of text. */
#ifndef CHOMP3_TUI_POPUPS_PROMPT_H
#define CHOMP3_TUI_POPUPS_PROMPT_H

#include "tui/screen/screen.h"

struct prompt_form {
    const char *title;
    const char *hint; /* markup */
    /* On success the prompt closes. Otherwise it shows the cause. */
    enum status (*accept)(void *asker, const char *text, struct cause *cause);
};

/* What a prompt opens with. Any of them may be NULL. */
struct prompt_start {
    const char *typed;
    /* Shown, and accepted, while the line is empty. Without one, Enter then closes the prompt. */
    const char *fallback;
    const struct cause *error;
};

/* `start` may be NULL. */
void prompt_open(struct context *context, const struct prompt_form *form, void *asker,
                 const struct prompt_start *start);

#endif
