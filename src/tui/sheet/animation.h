/* Running through the levels by the clock. */
#ifndef CHOMP3_TUI_SHEET_ANIMATION_H
#define CHOMP3_TUI_SHEET_ANIMATION_H

#include "tui/sheet/travel.h"

/* {0} is paused, at the usual speed. */
struct animation {
    bool running;
    int gear; /* steps faster than usual */
    double next_time;
};

/* Levels a second. */
int animation_speed(const struct animation *animation);

/* Takes a step if one is due and the last has arrived, with all its values. */
void animation_settle(struct animation *animation, struct travel *travel);

void animation_toggle(struct animation *animation, const struct context *context);
void animation_stop(struct animation *animation);
void animation_change_speed(struct animation *animation, struct context *context, int step);

#endif
