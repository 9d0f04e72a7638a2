/* A perfect player. */
#ifndef CHOMP3_SHEET_OPPONENT_H
#define CHOMP3_SHEET_OPPONENT_H

#include "sheet/bar_oracle.h"

/* Its bite from a bar that is not empty. It wins if it can. Otherwise it eats a single square, the
 * one that leaves the fewest winning replies, and the poison only when nothing else is left. */
struct square opponent_bite(struct bar_oracle oracle, const struct bar *bar);

#endif
