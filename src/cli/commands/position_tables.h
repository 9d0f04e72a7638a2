/* The tables that `chomp3 positions` can make of a selection. Each has a file of its own. */
#ifndef CHOMP3_CLI_COMMANDS_POSITION_TABLES_H
#define CHOMP3_CLI_COMMANDS_POSITION_TABLES_H

#include "cli/commands/position_walk.h"

typedef enum status position_table(struct request *request, const struct selection *selection,
                                   const struct destination *destination, struct cause *cause);

/* A line for each position: by i, j and k, or with --height by its row lengths. */
position_table position_list_write;

/* A line for each level. */
position_table position_counts_write;

/* f(q, r), with a line for each q of the selection's levels. */
position_table position_grid_write;

#endif
