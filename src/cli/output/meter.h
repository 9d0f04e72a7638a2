/* A line of progress on standard error, shown only if that is a terminal and the work is long. */
#ifndef CHOMP3_CLI_OUTPUT_METER_H
#define CHOMP3_CLI_OUTPUT_METER_H

#include <stdbool.h>

#include "solver/common/demand.h"

/* Start one as {0}. */
struct meter {
    bool listing_follows; /* and is not in the estimate, so the line says so */
    double started, next_drawing;
    int width_shown;
};

/* Starts the clock for a stage of the work. */
void meter_start(struct meter *meter);

/* Call these often; they draw a few times a second: "level 40,000 of 100,000: 16%, about 8 s left".
 * The first is for a sweep that began the stage at level `start`, the second for work that goes at
 * an even pace. */
void meter_show_sweep(struct meter *meter, struct demand demand, int64_t start, int64_t reached);
void meter_show_steady(struct meter *meter, const char *unit, int64_t done, int64_t total);

/* Before anything else is written to the terminal. */
void meter_erase(struct meter *meter);

#endif
