/* The commands and options that there are, as commands.def and options.def list them. */
#ifndef CHOMP3_CLI_OPTIONS_CATALOGUE_H
#define CHOMP3_CLI_OPTIONS_CATALOGUE_H

#include <stdbool.h>

enum command {
#define COMMAND(id, name, function, operands, formats, summary) COMMAND_##id,
#include "cli/options/commands.def"
#undef COMMAND
    COMMAND_COUNT
};

enum option {
#define OPTION(id, name, letter, value, commands, summary) OPTION_##id,
#include "cli/options/options.def"
#undef OPTION
    OPTION_COUNT
};

struct command_info {
    const char *name;     /* empty for the explorer */
    const char *operands; /* for the synopsis, with | between alternatives */
    const char *formats;  /* "text|tsv|csv" */
    const char *summary;
};

struct option_info {
    const char *name, *letter, *value, *summary;
    unsigned commands; /* a bit for each command that takes it */
};

const struct command_info *command_info(enum command command);
const struct option_info *option_info(enum option option);

/* The same, in the words that suit one command. */
struct option_info option_info_for(enum command command, enum option option);

bool command_takes(enum command command, enum option option);

bool command_takes_operands(enum command command);

#endif
