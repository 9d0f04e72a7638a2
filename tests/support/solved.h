/* Tables, sheets and small bars for tests, which fail if one cannot be made. */
#ifndef CHOMP3_TESTS_SUPPORT_SOLVED_H
#define CHOMP3_TESTS_SUPPORT_SOLVED_H

#include "sheet/sheet.h"
#include "solver/bars/small_bars.h"

/* Always the same table, grown no further than its demands have needed. */
const struct table *solved_table(struct demand demand);

/* The caller frees it. */
struct sheet *solved_sheet(struct slice slice);

struct bar full_bar(int rows, int64_t length);

/* The caller frees them. */
struct small_bars *solved_small_bars(struct bar whole);

#endif
