/* Tables, knowledge, sheets and small bars for tests, which fail if one cannot be made. */
#ifndef CHOMP3_TESTS_SUPPORT_SOLVED_H
#define CHOMP3_TESTS_SUPPORT_SOLVED_H

#include "sheet/sheet.h"
#include "solver/answers/table.h"
#include "support/games/small_bars.h"

enum status grow_table_to(struct table *table, struct demand demand);

/* Always the same table, grown no further than its demands have needed. */
const struct table *solved_table(struct demand demand);

/* Always the same knowledge, likewise. */
struct knowledge *solved_knowledge(struct question question);

/* The caller frees these two. */
struct sheet *solved_sheet(struct slice slice);
struct sheet *solved_subject(const struct subject *subject);

struct bar full_bar(int rows, int64_t length);

/* The caller frees them. */
struct small_bars *solved_small_bars(struct bar whole);

#endif
