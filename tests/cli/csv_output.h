/* The table that a command writes, read line by line and by the names of its columns. */
#ifndef CHOMP3_TESTS_CLI_CSV_OUTPUT_H
#define CHOMP3_TESTS_CLI_CSV_OUTPUT_H

#include "base/span.h"
#include "game/position.h"
#include "support/command.h"

/* It is good until the next command is run. */
struct csv_output {
    struct span header, line, rest;
    int line_count; /* so far */
};

/* Runs the words with --format csv. They must succeed. */
struct csv_output csv_output_of(const char *words);

bool csv_output_next(struct csv_output *table);

/* Of the current line, which may have no list. NA is -1, P is 1 and N is 0. */
int64_t csv_output_number(const struct csv_output *table, const char *column);
struct position csv_output_position(const struct csv_output *table);

/* The lines under the header. */
int csv_output_count(const char *words);

#endif
