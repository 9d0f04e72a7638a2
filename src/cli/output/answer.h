/* The answer about one bar, as lines of a table. */
#ifndef CHOMP3_CLI_OUTPUT_ANSWER_H
#define CHOMP3_CLI_OUTPUT_ANSWER_H

#include "cli/output/printer.h"
#include "game/verdict.h"

/* For three rows at most: a line for each winning move, in order of type. */
#define ANSWER_MOVE_COLUMNS "i j k level outcome move to_i to_j to_k"
void answer_by_moves(struct printer *printer, struct position at, const struct verdict *verdict);

/* For any bar: a line for each winning bite, by row and then square. */
#define ANSWER_BITE_COLUMNS "rows outcome row square to_rows"
void answer_by_bites(struct printer *printer, const struct bar *bar, const struct verdict *verdict);

#endif
