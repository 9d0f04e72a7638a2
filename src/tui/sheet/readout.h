/* The pointed dot in words. Each phrase has wordings for narrow places and for huge numbers. */
#ifndef CHOMP3_TUI_SHEET_READOUT_H
#define CHOMP3_TUI_SHEET_READOUT_H

#include "tui/sheet/viewer.h"

struct phrase readout_coordinates(struct position at);
struct phrase readout_row_lengths(const struct bar *bar);
struct phrase readout_outcome(struct position at, bool is_p);

/* "move 5 → (9,0,11)" */
struct phrase readout_move(struct move move, bool selected);

/* "eat row 2, square 12" */
struct phrase readout_square(struct square square);

/* Whether the dot's k is finished or endless, and the pattern of its P-positions. The second is
 * empty until the row is settled. */
struct phrase readout_fate(const struct viewer *viewer);
struct phrase readout_pattern(const struct viewer *viewer);

bool readout_is_periodic(const struct viewer *viewer);

/* On a hexagon, the P-position next to it; otherwise empty. */
struct phrase readout_hexagon(const struct viewer *viewer);

/* The essentials on two lines, for where the whole panel has no room. */
void readout_draw_folded(struct viewer *viewer, struct canvas canvas);

#endif
