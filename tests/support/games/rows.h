/* For tests of more than three rows. */
#ifndef CHOMP3_TESTS_SUPPORT_GAMES_ROWS_H
#define CHOMP3_TESTS_SUPPORT_GAMES_ROWS_H

#include "base/random.h"
#include "sheet/knowledge.h"
#include "solver/rows/box.h"
#include "support/games/small_bars.h"

/* The next bar within `whole` in dictionary order; false after the last. */
bool next_bar(const struct bar *whole, struct bar *bar);

struct bar random_bar_within(struct random *random, const struct bar *whole);

/* Tries every bite. */
struct verdict verdict_by_rules(const struct small_bars *rules, const struct bar *bar);

/* Fails the test, naming the bar, unless the outcome, L and the bites agree. */
void require_verdict(const struct bar *bar, const struct verdict *found,
                     const struct verdict *expected);

/* Of a full bar in tests/data/openings.tsv; it has no bites if the bar is not there. */
struct verdict published_opening(int rows, int64_t length);

/* Of a box in tests/data/four-row-counts.tsv. */
int64_t published_four_row_count(int64_t level, int64_t longest_r);

/* A box of which nothing is solved yet. The caller frees its table. */
struct box_table new_box(const struct box_table_kind *kind, const struct bar *whole,
                         struct budget *budget, const struct rows_tuning *tuning);
enum status grow_box_to(struct box_table *box, int64_t level);

/* Returns whether there was anything to solve. */
bool solve_question(struct knowledge *knowledge, struct question question);

#endif
