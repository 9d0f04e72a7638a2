/* How much a table of Grundy values is to solve and keep. A table cannot grow, so one that follows
 * others takes on more than it is asked, and leaves out what they have. */
#ifndef CHOMP3_SHEET_ENGINES_GRUNDY_PLAN_H
#define CHOMP3_SHEET_ENGINES_GRUNDY_PLAN_H

#include "sheet/model/question.h"
#include "solver/values/grundy_table.h"

/* Each question here must be within GRUNDY_MAX_SQUARES. */

/* The least window that answers it. */
struct grundy_window grundy_least_window(const struct question *question);

/* Whether a table has the answer, or is not so much larger that a new one would be far quicker. */
bool grundy_table_serves(const struct grundy_table *table, const struct question *question);

/* A window that holds the least and, unless it is that one, takes at most `most_bytes`. `others`
 * are tables, and end with NULL. */
struct grundy_window grundy_plan(const struct question *question, const void *const *others,
                                 double most_bytes);

#endif
