/* The answer about one position, in sentences or as rows of a table. */
#ifndef CHOMP3_CLI_OUTPUT_ANSWER_H
#define CHOMP3_CLI_OUTPUT_ANSWER_H

#include "cli/output/printer.h"
#include "game/verdict.h"

#define ANSWER_COLUMNS "i j k level outcome move to_i to_j to_k"

void answer_in_words(struct printer *printer, const struct reading *reading,
                     const struct verdict *verdict);
void answer_in_rows(struct printer *printer, struct position at, const struct verdict *verdict);

#endif
