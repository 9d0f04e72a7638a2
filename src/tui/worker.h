/* The solver's thread. */
#ifndef CHOMP3_TUI_WORKER_H
#define CHOMP3_TUI_WORKER_H

#include "tui/work.h"

struct worker;

/* The thread calls `wake(context)` whenever worker_report() has news. */
enum status worker_start(const struct knowledge *knowledge, void (*wake)(void *context),
                         void *context, struct worker **worker, struct cause *cause);

/* Waits for the step under way. */
void worker_stop(struct worker *worker);

/* Replaces the job; asking for less is how work is cancelled. */
void worker_assign(struct worker *worker, const struct job *job);

/* False if there is nothing new since the last call. */
bool worker_report(struct worker *worker, struct work *work);

#endif
