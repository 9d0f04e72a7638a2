/* The functions of commands.def. One that has already said what went wrong leaves the cause empty.
 */
#ifndef CHOMP3_CLI_COMMANDS_COMMANDS_H
#define CHOMP3_CLI_COMMANDS_COMMANDS_H

#include "cli/options/request.h"

#define COMMAND(id, name, function, operands, formats, summary) \
    enum status function(struct request *request, struct cause *cause);
#include "cli/options/commands.def"
#undef COMMAND

#endif
