/* The look of the screen of puzzles. */
#ifndef CHOMP3_TUI_PLAY_PUZZLE_DRAW_H
#define CHOMP3_TUI_PLAY_PUZZLE_DRAW_H

#include "tui/play/bout_draw.h"
#include "tui/play/puzzle_state.h"

void puzzle_lay_out(struct screen *screen, const struct layout *layout);
void puzzle_draw(const struct screen *screen, struct canvas canvas, const struct layout *layout);

#endif
