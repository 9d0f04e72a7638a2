/* Every bar that can be left of a whole one, with any number of rows, solved by the rules alone. */
#ifndef CHOMP3_TESTS_SUPPORT_GAMES_SMALL_BARS_H
#define CHOMP3_TESTS_SUPPORT_GAMES_SMALL_BARS_H

#include <stddef.h>

#include "base/budget.h"
#include "base/progress.h"
#include "game/bar.h"

/* Each takes one bit. This allows 4x391, 5x161, 10x30 and 16x16. */
enum { SMALL_BARS_MAX_POSITIONS = 1000000000 };

struct small_bars;

/* Tells the memory that a bar takes, or refuses one that has too many positions. */
enum status small_bars_admit(const struct bar *whole, double *bytes, struct cause *cause);

/* Returns at once, with nothing solved. It refuses with STATUS_LIMIT a bar that has too many
 * positions or would not fit the budget, which must outlive the result. */
enum status small_bars_new(const struct bar *whole, struct budget *budget, struct small_bars **bars,
                           struct cause *cause);
void small_bars_free(struct small_bars *bars);

/* Works for a few hundredths of a second at most. True once all is solved. */
bool small_bars_advance(struct small_bars *bars);

/* Any thread may ask these two. */
const struct bar *small_bars_whole(const struct small_bars *bars);
struct headway small_bars_headway(const struct small_bars *bars);

/* For a bar that can be left of the whole one, once all is solved. The empty bar is N. */
bool small_bars_is_p(const struct small_bars *bars, const struct bar *bar);

/* Likewise. A row has at most one; they come in order of row, and their number is returned. */
size_t small_bars_winning_squares(const struct small_bars *bars, const struct bar *bar,
                                  struct square squares[BAR_MAX_ROWS]);

#endif
