#include "sheet/worker.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/thread.h"

static const double REPORT_SECONDS = 0.1;

struct worker {
    struct knowledge *knowledge;
    void (*wake)(void *context);
    void *context;
    pthread_t thread;
    atomic_bool has_news, stopping;

    pthread_cond_t nudge;
    pthread_mutex_t lock;
    bool is_nudged;
};

static void await_nudge(struct worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    while (!worker->is_nudged)
        pthread_cond_wait(&worker->nudge, &worker->lock);
    worker->is_nudged = false;
    pthread_mutex_unlock(&worker->lock);
}

static void *run(void *argument)
{
    struct worker *worker = argument;
    for (double last_report = 0; !worker->stopping;) {
        const enum step step = knowledge_step(worker->knowledge);
        const double now = clock_seconds();
        if (step == STEP_IDLE) {
            await_nudge(worker);
        } else if (step == STEP_LAST ||
                   (step == STEP_NEEDED && now >= last_report + REPORT_SECONDS)) {
            last_report = now;
            worker->has_news = true;
            worker->wake(worker->context);
        }
    }
    return NULL;
}

enum status worker_start(struct knowledge *knowledge, void (*wake)(void *context), void *context,
                         struct worker **worker, struct cause *cause)
{
    struct worker *made = malloc(sizeof *made);
    if (!made)
        return failure_no_memory(cause);
    *made = (struct worker){knowledge, wake, context, .nudge = PTHREAD_COND_INITIALIZER,
                            .lock = PTHREAD_MUTEX_INITIALIZER};
    const int error = thread_start(&made->thread, THREAD_USUAL_STACK, run, made);
    if (error) {
        free(made);
        return failure(cause, STATUS_NO_MEMORY, "cannot start the solver: %s", strerror(error));
    }
    *worker = made;
    return STATUS_OK;
}

void worker_stop(struct worker *worker)
{
    worker->stopping = true;
    worker_nudge(worker);
    pthread_join(worker->thread, NULL);
    pthread_cond_destroy(&worker->nudge);
    pthread_mutex_destroy(&worker->lock);
    free(worker);
}

void worker_nudge(struct worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    worker->is_nudged = true;
    pthread_cond_signal(&worker->nudge);
    pthread_mutex_unlock(&worker->lock);
}

bool worker_has_news(struct worker *worker)
{
    return atomic_exchange(&worker->has_news, false);
}
