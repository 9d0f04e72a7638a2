#include "cli/options/catalogue.h"

/* The words of which options.def builds its sets of commands. */
enum {
#define COMMAND(id, name, function, operands, formats, summary) id = 1U << COMMAND_##id,
#include "cli/options/commands.def"
#undef COMMAND
    EVERY = (1U << COMMAND_COUNT) - 1,
    SCREENS = EXPLORE | TOUR | PLAY,
    SHEETS = SHEET | GALLERY,
    FIGURES = SHEETS | CHART | BAR,
    GAMES = EXPLORE | PLAY | QUERY | POSITIONS | OPENINGS | FIGURES,
    WRITERS = EVERY & ~SCREENS,
};

const struct command_info *command_info(enum command command)
{
    static const struct command_info infos[] = {
#define COMMAND(id, name, function, operands, formats, summary) {name, operands, formats, summary},
#include "cli/options/commands.def"
#undef COMMAND
    };
    return &infos[command];
}

const struct option_info *option_info(enum option option)
{
    static const struct option_info infos[] = {
#define OPTION(id, name, letter, value, commands, summary) {name, letter, value, summary, commands},
#include "cli/options/options.def"
#undef OPTION
    };
    return &infos[option];
}

bool command_takes(enum command command, enum option option)
{
    return option_info(option)->commands >> command & 1U;
}

bool command_takes_operands(enum command command)
{
    const char *synopsis = command_info(command)->operands;
    return *synopsis != '\0' && *synopsis != '-';
}
