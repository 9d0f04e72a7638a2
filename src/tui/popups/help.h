/* The help screen, made from the tables of keys and modes. */
#ifndef CHOMP3_TUI_POPUPS_HELP_H
#define CHOMP3_TUI_POPUPS_HELP_H

struct explorer;

struct help {
    int top;              /* the first row shown */
    int rows, rows_shown; /* as last drawn */
};

void help_toggle(struct explorer *explorer, int unused);
void help_scroll(struct explorer *explorer, int rows);
void help_turn_page(struct explorer *explorer, int step);

#endif
