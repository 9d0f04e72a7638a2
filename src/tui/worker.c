#include "tui/worker.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/thread.h"

static const double REPORT_SECONDS = 0.1;

struct worker {
    const struct knowledge *knowledge;
    void (*wake)(void *context);
    void *context;
    pthread_t thread;
    pthread_cond_t changed;

    pthread_mutex_t lock; /* over all below */
    struct job job;
    struct work report;
    bool job_is_new, report_is_new, stopping;
};

/* Sleeps while there is nothing to do. False when the thread is to end. */
static bool await_work(struct worker *worker, struct work *work)
{
    pthread_mutex_lock(&worker->lock);
    while (!worker->stopping && !worker->job_is_new && work->task == TASK_COUNT)
        pthread_cond_wait(&worker->changed, &worker->lock);
    if (worker->job_is_new)
        work_assign(work, worker->knowledge, &worker->job);
    worker->job_is_new = false;
    const bool stopping = worker->stopping;
    pthread_mutex_unlock(&worker->lock);
    return !stopping;
}

static void publish(struct worker *worker, const struct work *work)
{
    pthread_mutex_lock(&worker->lock);
    worker->report = *work;
    worker->report_is_new = true;
    pthread_mutex_unlock(&worker->lock);
    worker->wake(worker->context);
}

static void *run(void *argument)
{
    struct worker *worker = argument;
    struct work work = {.task = TASK_COUNT};
    double last_report = 0;
    for (enum task before = work.task; await_work(worker, &work); before = work.task) {
        const enum task stepped = work.task;
        if (stepped != TASK_COUNT)
            work_step(&work, worker->knowledge);
        /* A task can end by a step or by a new job. Nobody watches the progress of the fates. */
        const double now = clock_seconds();
        const bool changed = work.task != before || work.task != stepped;
        if (changed || (stepped < TASK_FATES && now >= last_report + REPORT_SECONDS)) {
            publish(worker, &work);
            last_report = now;
        }
    }
    return NULL;
}

enum status worker_start(const struct knowledge *knowledge, void (*wake)(void *context),
                         void *context, struct worker **worker, struct cause *cause)
{
    struct worker *made = calloc(1, sizeof *made);
    if (!made)
        return failure_no_memory(cause);
    made->knowledge = knowledge;
    made->wake = wake;
    made->context = context;
    pthread_mutex_init(&made->lock, NULL);
    pthread_cond_init(&made->changed, NULL);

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
    pthread_mutex_lock(&worker->lock);
    worker->stopping = true;
    pthread_cond_signal(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->lock);
    free(worker);
}

void worker_assign(struct worker *worker, const struct job *job)
{
    pthread_mutex_lock(&worker->lock);
    worker->job = *job;
    worker->job_is_new = true;
    pthread_cond_signal(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}

bool worker_report(struct worker *worker, struct work *work)
{
    pthread_mutex_lock(&worker->lock);
    const bool is_new = worker->report_is_new;
    if (is_new)
        *work = worker->report;
    worker->report_is_new = false;
    pthread_mutex_unlock(&worker->lock);
    return is_new;
}
