/* The command line, sorted into a command, its options and its operands. */
#ifndef CHOMP3_CLI_OPTIONS_ARGUMENTS_H
#define CHOMP3_CLI_OPTIONS_ARGUMENTS_H

#include "base/status.h"
#include "cli/options/catalogue.h"
#include "game/subject_options.h"

struct arguments {
    enum command command;
    const char *options[OPTION_COUNT]; /* as typed: "" for a flag, NULL where one is absent */
    /* The only options that may be repeated. */
    struct declaration_text declarations[GAME_MAX_DECLARATIONS];
    size_t declaration_count;
    char **operands;
    int operand_count;
};

/* Moves the operands to the front of `words`. It reads on after a fault, and reports the first, so
 * that --help can be seen wherever it stands. */
enum status arguments_read(char **words, int count, struct arguments *arguments,
                           struct cause *cause);

#endif
