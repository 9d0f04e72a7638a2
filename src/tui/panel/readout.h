/* The pointed dot in words. Each phrase has wordings for narrow places and for huge numbers. */
#ifndef CHOMP3_TUI_PANEL_READOUT_H
#define CHOMP3_TUI_PANEL_READOUT_H

#include "base/format.h"
#include "tui/sheet/viewer.h"

/* "(9,0,11)", with huge numbers in brief. */
struct triple {
    char text[3 * sizeof(struct short_text) + 4];
};
struct triple readout_triple(struct position at);

/* "20 11 11", cut short if it is very long. */
struct spaced_rows {
    char text[200];
};
struct spaced_rows readout_rows(const struct bar *bar);

struct phrase readout_coordinates(struct position at);
struct phrase readout_row_lengths(const struct bar *bar);

/* The markup of a P or an N on a patch, and the same with what it means. */
const char *readout_badge(const struct answer *answer);
struct phrase readout_outcome(const struct answer *answer);

/* For an answer with no winning move: "every bite loses". */
const char *readout_why_no_move(const struct answer *answer, const struct game *game);

/* "move 5 → (9,0,11)" */
struct phrase readout_move(struct move move, bool selected);

/* "eat row 2, square 12" */
struct phrase readout_square(struct square square);

/* One of the winning moves: as a move, or with more than three rows as a square. */
struct phrase readout_bite(const struct answer *answer, size_t move);

/* "ends in 19 moves" */
struct phrase readout_ending(int64_t moves);

/* The length of the game and the Grundy value, as far as they are known. There must be an answer.
 */
struct phrase readout_numbers(struct viewer *viewer);

#endif
