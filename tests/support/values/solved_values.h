/* Grundy values and lengths for tests, which fail if they cannot be solved. */
#ifndef CHOMP3_TESTS_SUPPORT_VALUES_SOLVED_VALUES_H
#define CHOMP3_TESTS_SUPPORT_VALUES_SOLVED_VALUES_H

#include "sheet/sheet.h"
#include "solver/values/grundy_table.h"
#include "solver/values/length_table.h"

/* The caller frees what these three make. */
struct grundy_table *solved_grundy_table(struct grundy_window window,
                                         const struct grundy_tuning *tuning, struct budget *budget);
struct length_table *solved_length_table(int level, int last_row, struct budget *budget);

/* The same, but it counts the tables of either kind that it opens. */
struct knowledge *counting_knowledge(struct budget *budget);
int tables_opened(void);

struct question value_question(enum quantity quantity, enum scope scope, struct position at);

/* Solves the position if it is not known, as `query` does. */
int64_t asked_value(struct knowledge *knowledge, enum quantity quantity, struct position at);

#endif
