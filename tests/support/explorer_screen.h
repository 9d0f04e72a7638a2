/* What several tests of the terminal ask of the explorer's screen. */
#ifndef CHOMP3_TESTS_SUPPORT_EXPLORER_SCREEN_H
#define CHOMP3_TESTS_SUPPORT_EXPLORER_SCREEN_H

#include "game/position.h"
#include "support/terminal.h"
#include "view/model/viewport.h"

/* A terminal that shows pictures in this way, if the build has it; otherwise one without. */
struct model model_with(enum graphics protocol);

/* Waits for the first frame, and for the picture if the terminal shows them. */
void await_sheet(struct terminal *terminal);

/* The cells of the sheet's window. */
struct rect sheet_window(const struct terminal *terminal);

/* The middle of a dot on the fitted sheet of its level, in cells from the corner of the screen. */
struct point spot_of(const struct terminal *terminal, struct position at);
struct place place_of(const struct terminal *terminal, struct position at);

void await_readout(struct terminal *terminal, struct position at);

/* Hovers over a dot, and waits until the panel names it. */
void point_at(struct terminal *terminal, struct position at);

/* Modes, cursor, screen, images and settings are as the shell had them, and no input is left. */
void require_restored(struct terminal *terminal);

/* The screen is what Ctrl+L makes of it, in every cell and pixel. */
void require_as_redrawn(struct terminal *terminal);

#endif
