#include "cli/catalogue.h"

/* The words of which options.def builds its sets of commands. */
enum {
#define COMMAND(id, name, run, operands, formats, summary) id = 1U << COMMAND_##id,
#include "cli/commands.def"
#undef COMMAND
    EVERY = (1U << COMMAND_COUNT) - 1
};

const struct command_info *command_info(enum command command)
{
    static const struct command_info infos[] = {
#define COMMAND(id, name, run, operands, formats, summary) {name, operands, formats, summary},
#include "cli/commands.def"
#undef COMMAND
    };
    return &infos[command];
}

const struct option_info *option_info(enum option option)
{
    static const struct option_info infos[] = {
#define OPTION(id, name, letter, value, commands, summary) {name, letter, value, summary, commands},
#include "cli/options.def"
#undef OPTION
    };
    return &infos[option];
}

bool command_takes(enum command command, enum option option)
{
    return option_info(option)->commands >> command & 1U;
}
