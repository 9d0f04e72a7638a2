#include "cli/options/catalogue.h"

#include <stddef.h>

#include "base/integer.h"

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

struct option_info option_info_for(enum command command, enum option option)
{
    static const struct {
        unsigned commands;
        enum option option;
        const char *value, *summary;
    } wordings[] = {
        {POSITIONS | OPENINGS | STATS, OPTION_TO, "N", "the last level"},
        {POSITIONS | OPENINGS, OPTION_FROM, "M", "the first level (default: 1)"},
        {CHART, OPTION_TO, "N", "the last level, or the last k"},
        {CHART, OPTION_FROM, "M", "the first level, or the first k"},
        {POSITIONS, OPTION_VALUE, "A..B", "the positions with these Grundy values"},
        {PERIODS, OPTION_K, "K", "just this k, whatever its period"},
        {GALLERY, OPTION_LEVEL, "LIST", "these levels, as in 20,26 or 240..250 or 100..1000..100"},
        {GALLERY, OPTION_K, "LIST", "the sheets of these k, written likewise"},
        {GALLERY, OPTION_BELOW, "S",
         "with a fourth row of S squares, a range of them as in 0..9, or more rows as in 4,2"},
        {GALLERY, OPTION_MODE, "LIST", "all, or some of"},
    };
    struct option_info info = *option_info(option);
    for (size_t at = 0; at < COUNT_OF(wordings); at++) {
        if (wordings[at].option == option && wordings[at].commands >> command & 1U) {
            info.value = wordings[at].value;
            info.summary = wordings[at].summary;
        }
    }
    return info;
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
