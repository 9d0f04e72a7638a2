/* The menu of display modes, which shows each on the sheet as it is passed. */
#ifndef CHOMP3_TUI_POPUPS_MENU_H
#define CHOMP3_TUI_POPUPS_MENU_H

#include "gfx/rect.h"
#include "view/model/mode.h"

struct explorer;

struct menu {
    enum mode before; /* what Esc goes back to */
    struct rect list; /* as last drawn */
    int first;        /* the mode on its top row */
};

void menu_open(struct explorer *explorer, int unused);
void menu_move(struct explorer *explorer, int step);
void menu_choose(struct explorer *explorer, int unused);

#endif
