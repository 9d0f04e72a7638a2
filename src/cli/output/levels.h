/* Going through the levels of a game with no table, with progress shown and lines sent on as they
 * are found. Each function refuses at once, with the figure, what would not fit the budget. */
#ifndef CHOMP3_CLI_OUTPUT_LEVELS_H
#define CHOMP3_CLI_OUTPUT_LEVELS_H

#include "cli/output/printer.h"
#include "solver/rows/level_stream.h"
#include "solver/variants/variant_sweep.h"

/* For three rows, in any game. A variant calls only the recorder's `level` and `positions`, and
 * leaves out the positions past the demand's k. */
enum status levels_sweep(struct request *request, const struct game *game, struct demand demand,
                         struct sweep_recorder recorder, struct printer *printer,
                         struct cause *cause);

/* For whoever needs more of a variant's sweep than its recorder. */
enum status levels_sweep_variant(struct request *request,
                                 const struct variant_sweep_options *options,
                                 struct printer *printer, struct cause *cause);

/* For four rows and more. */
enum status levels_stream(struct request *request, const struct level_request *levels,
                          struct printer *printer, struct cause *cause);

#endif
