/* --help and --version. */
#ifndef CHOMP3_CLI_OPTIONS_HELP_H
#define CHOMP3_CLI_OPTIONS_HELP_H

#include "base/status.h"
#include "cli/options/catalogue.h"

/* That of the explorer is the general help. */
enum status help_show(enum command command, struct cause *cause);
enum status help_show_version(struct cause *cause);

#endif
