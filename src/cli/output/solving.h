/* Running the solver for a command, with progress shown and lines sent on as they are found. */
#ifndef CHOMP3_CLI_OUTPUT_SOLVING_H
#define CHOMP3_CLI_OUTPUT_SOLVING_H

#include "cli/output/printer.h"
#include "sheet/knowledge.h"
#include "solver/sweep/sweep.h"

/* As knowledge_solve(). */
enum status solve_agenda(struct knowledge *knowledge, const struct agenda *agenda,
                         struct meter *meter, struct cause *cause);

/* For a table that is printed from knowledge, or whose extras are. It refuses at once needs that
 * would not fit together, beside the `stream_bytes` of a listing that is to follow.
 * `knowledge` is as knowledge_new() returned it. */
enum status solve_for_table(struct knowledge *knowledge, const struct agenda *agenda,
                            double stream_bytes, struct printer *printer, struct cause *cause);

/* Refuses a demand that would not fit the request's budget, or else starts a sweep. */
enum status start_sweep(struct request *request, struct demand demand,
                        struct sweep_recorder recorder, struct sweep **sweep, struct cause *cause);

/* After each short step of work, which ended with `status`: writes what is found, and shows the
 * headway. A failure to write is the greater news. */
enum status send_on(struct printer *printer, enum status status, struct headway headway,
                    struct cause *cause);

/* Advances the sweep until it meets the demand. */
enum status run_sweep(struct sweep *sweep, struct demand demand, struct printer *printer,
                      struct cause *cause);

/* All that a command needs whose recorder prints: it starts, runs and frees a sweep. */
enum status print_sweep(struct request *request, struct demand demand,
                        struct sweep_recorder recorder, struct printer *printer,
                        struct cause *cause);

#endif
