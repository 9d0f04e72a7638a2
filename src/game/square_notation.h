/* Squares as players type them. */
#ifndef CHOMP3_GAME_SQUARE_NOTATION_H
#define CHOMP3_GAME_SQUARE_NOTATION_H

#include "base/status.h"
#include "game/bar.h"

/* "2 6", "2,6" or "row 2, square 6". */
enum status square_read(const char *text, struct square *square, struct cause *cause);

/* STATUS_INVALID, with the reason, unless the bar has that square. */
enum status square_check(const struct bar *bar, struct square square, struct cause *cause);

#endif
