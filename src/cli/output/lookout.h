/* Ends the program when the reader of its pipe has gone, whatever it is doing then. A failed write
 * would tell the same, but a command may solve, draw or wait for a long time before it writes. */
#ifndef CHOMP3_CLI_OUTPUT_LOOKOUT_H
#define CHOMP3_CLI_OUTPUT_LOOKOUT_H

#include <pthread.h>

#include "cli/output/meter.h"

/* It must not be moved while it watches. */
struct lookout {
    bool is_watching;
    int file;
    struct meter *meter;
    int recall[2]; /* a pipe, whose closing tells the thread to end */
    pthread_t thread;
};

/* Does nothing unless `file` is a pipe or a socket. The meter is erased before the program ends. */
void lookout_start(struct lookout *lookout, int file, struct meter *meter);
void lookout_stop(struct lookout *lookout);

#endif
