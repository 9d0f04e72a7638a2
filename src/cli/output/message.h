/* What a command says on standard error. */
#ifndef CHOMP3_CLI_OUTPUT_MESSAGE_H
#define CHOMP3_CLI_OUTPUT_MESSAGE_H

#include "base/status.h"

/* Writes one line, after the name of the program. */
void message_say(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
