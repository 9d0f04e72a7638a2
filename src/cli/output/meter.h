/* A line of progress on standard error, shown only if that is a terminal and the work is long. */
#ifndef CHOMP3_CLI_OUTPUT_METER_H
#define CHOMP3_CLI_OUTPUT_METER_H

#include <stdbool.h>

#include "base/progress.h"

/* Start one as {0}. */
struct meter {
    bool listing_follows; /* and is not in the estimate, so the line says so */
    double started, next_drawing;
    double start_share; /* negative until the first call of a stage */
    int width_shown;
};

/* Starts the clock for a stage of the work. */
void meter_start(struct meter *meter);

/* Call it often; it draws a few times a second: "level 40,000 of 100,000: 16%, about 8 s left". */
void meter_show(struct meter *meter, struct headway headway);

/* Before anything else is written to the terminal. */
void meter_erase(struct meter *meter);

/* For any thread that is about to end the program. Whoever would draw or erase after it waits. */
void meter_erase_for_good(struct meter *meter);

#endif
