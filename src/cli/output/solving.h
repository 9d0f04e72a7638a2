/* Running the solver for a command, with progress shown and lines sent on as they are found. */
#ifndef CHOMP3_CLI_OUTPUT_SOLVING_H
#define CHOMP3_CLI_OUTPUT_SOLVING_H

#include "cli/output/printer.h"
#include "solver/answers/table.h"
#include "solver/sweep/sweep.h"

/* As table_solve(). */
enum status solve_table(struct table *table, struct demand demand, struct meter *meter,
                        struct cause *cause);

/* The same where more demands may follow. The solver is far quicker over a block of levels than
 * over each alone, so a small step is made longer if the budget has room. */
enum status solve_table_ahead(struct table *table, struct demand demand, struct meter *meter,
                              struct cause *cause);

/* Refuses a demand that would not fit the request's budget, or else starts a sweep. */
enum status start_sweep(struct request *request, struct demand demand,
                        struct sweep_recorder recorder, struct sweep **sweep, struct cause *cause);

/* Advances the sweep until it meets the demand. */
enum status run_sweep(struct sweep *sweep, struct demand demand, struct printer *printer,
                      struct cause *cause);

/* All that a command needs whose recorder prints: it starts, runs and frees a sweep. */
enum status print_sweep(struct request *request, struct demand demand,
                        struct sweep_recorder recorder, struct printer *printer,
                        struct cause *cause);

#endif
