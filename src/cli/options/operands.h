/* Positions among the operands. The shell splits `5 3 2`, `i=5 j=3 k=2`, `3 x 20` and lists into
 * words, and this puts them together again. */
#ifndef CHOMP3_CLI_OPTIONS_OPERANDS_H
#define CHOMP3_CLI_OPTIONS_OPERANDS_H

#include "base/buffer.h"
#include "cli/options/arguments.h"

/* Puts in `text` the position that starts at operand `first`, and returns where the next starts. */
int operands_join(const struct arguments *arguments, int first, struct buffer *text);

/* Reads the operands as one bar, of any number of rows. Refuses none, and more than one. */
enum status operands_read_bar(const struct arguments *arguments, enum bare_numbers bare,
                              struct bar *bar, struct cause *cause);

#endif
