/* The command line, sorted into a command, its options and its operands. */
#ifndef CHOMP3_CLI_OPTIONS_ARGUMENTS_H
#define CHOMP3_CLI_OPTIONS_ARGUMENTS_H

#include "base/status.h"
#include "cli/options/catalogue.h"

struct arguments {
    enum command command;
    const char *options[OPTION_COUNT]; /* as typed: "" for a flag, NULL where one is absent */
    char **operands;
    int operand_count;
};

/* Moves the operands to the front of `words`. It reads on after a fault, and reports the first, so
 * that --help can be seen wherever it stands. */
enum status arguments_read(char **words, int count, struct arguments *arguments,
                           struct cause *cause);

#endif
