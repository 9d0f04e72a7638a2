/* Who wins a position, and how. */
#ifndef CHOMP3_SOLVER_ANSWERS_ORACLE_H
#define CHOMP3_SOLVER_ANSWERS_ORACLE_H

#include <stddef.h>

#include "game/verdict.h"
#include "solver/answers/table.h"

/* The table must meet demand_of_position(at). The cost depends on k, not on the level. */
struct verdict oracle_ask(const struct table *table, struct position at);

/* The same for the full bar of a solved level, which needs no picks. */
struct verdict oracle_ask_full_bar(const struct table *table, int64_t level);

#endif
