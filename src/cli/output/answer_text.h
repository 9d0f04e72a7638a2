/* The answer about one bar, in sentences. */
#ifndef CHOMP3_CLI_OUTPUT_ANSWER_TEXT_H
#define CHOMP3_CLI_OUTPUT_ANSWER_TEXT_H

#include "cli/output/printer.h"
#include "game/notation.h"

/* Before the first answer. It says nothing of the plain game. */
void answer_text_name_game(struct printer *printer, const struct game *game);

void answer_text(struct printer *printer, const struct game *game, const struct reading *reading,
                 const struct verdict *verdict);

#endif
