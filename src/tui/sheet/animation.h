/* Running through the levels by the clock. */
#ifndef CHOMP3_TUI_SHEET_ANIMATION_H
#define CHOMP3_TUI_SHEET_ANIMATION_H

#include <stdbool.h>

struct explorer;

/* {0} is paused, at the usual speed. */
struct animation {
    bool running;
    int gear; /* steps faster than usual */
    double next_time;
};

/* Levels a second. */
int animation_speed(const struct animation *animation);

/* Takes a step if one is due and the last has arrived. */
void animation_settle(struct explorer *explorer);

void animation_toggle(struct explorer *explorer, int unused);
void animation_change_speed(struct explorer *explorer, int step);

#endif
