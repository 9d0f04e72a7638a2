/* Writing a picture file on a thread of its own, while the explorer goes on. */
#ifndef CHOMP3_TUI_SAVE_JOB_H
#define CHOMP3_TUI_SAVE_JOB_H

#include "tui/sheet/save.h"

struct save_job;

/* Sets `job` only with SAVE_UNDER_WAY. The thread calls `wake(context)` as it ends. */
struct save_report save_job_start(const struct save_request *request, struct knowledge *knowledge,
                                  void (*wake)(void *context), void *context,
                                  struct save_job **job);

/* With any outcome but SAVE_UNDER_WAY, the job has been freed and `job` is NULL. */
struct save_report save_job_poll(struct save_job **job);

/* It then soon ends, and leaves no file. */
void save_job_cancel(struct save_job *job);

/* Cancels it, waits and frees it. `job` may be NULL. */
void save_job_abandon(struct save_job *job);

#endif
