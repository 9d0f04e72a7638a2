/* A thread that works through the agenda of a knowledge. */
#ifndef CHOMP3_SHEET_WORKER_H
#define CHOMP3_SHEET_WORKER_H

#include "sheet/knowledge.h"

struct worker;

/* The thread calls `wake(context)` whenever worker_has_news() turns true. */
enum status worker_start(struct knowledge *knowledge, void (*wake)(void *context), void *context,
                         struct worker **worker, struct cause *cause);

/* Waits for the step under way. */
void worker_stop(struct worker *worker);

/* Call it after planning. */
void worker_nudge(struct worker *worker);

/* Whether, since the last call, a question has ended or a needed one has progress to show. */
bool worker_has_news(struct worker *worker);

#endif
