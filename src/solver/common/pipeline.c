#include "solver/common/pipeline.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

#include "base/thread.h"

#define EVERY_ROW INT64_MAX

enum {
    STACK_BYTES = 512 << 10,
    /* A stage that has caught up sleeps until it is this many rows behind, and so seldom. */
    HEAD_START = 512,
};

struct stage {
    struct stage *before;
    pipeline_work *work;
    void *context;
    int index;
    pthread_t thread;

    /* Shared with the next stage. */
    pthread_mutex_t lock;
    pthread_cond_t moved;
    int64_t left, awaited;
    bool failed;
};

bool stage_await(struct stage *stage, int64_t row)
{
    struct stage *before = stage->before;
    if (!before)
        return true;
    pthread_mutex_lock(&before->lock);
    if (before->left < row) {
        before->awaited = row == EVERY_ROW ? row : row + HEAD_START;
        while (before->left < before->awaited)
            pthread_cond_wait(&before->moved, &before->lock);
    }
    const bool failed = before->failed;
    pthread_mutex_unlock(&before->lock);
    return !failed;
}

static void announce(struct stage *stage, int64_t row, bool failed)
{
    pthread_mutex_lock(&stage->lock);
    stage->left = row;
    stage->failed = failed;
    const bool is_awaited = row >= stage->awaited;
    pthread_mutex_unlock(&stage->lock);
    if (is_awaited)
        pthread_cond_signal(&stage->moved);
}

void stage_leave(struct stage *stage, int64_t row)
{
    announce(stage, row, false);
}

static void *run_stage(void *argument)
{
    struct stage *stage = argument;
    /* A stage may end at a lower row than the one before it, and must not let the next overtake. */
    const bool done =
        stage->work(stage->context, stage->index, stage) && stage_await(stage, EVERY_ROW);
    announce(stage, EVERY_ROW, !done);
    return NULL;
}

/* Starts stages 1 and up while it can, and returns the first that has no thread. */
static int start_threads(struct stage *stages, int count)
{
    int at = 1;
    while (at < count && thread_start(&stages[at].thread, STACK_BYTES, run_stage, &stages[at]) == 0)
        at++;
    return at;
}

bool pipeline_run(int count, pipeline_work *work, void *context)
{
    struct stage stages[PIPELINE_MAX_STAGES];
    for (int at = 0; at < count; at++)
        stages[at] = (struct stage){.before = at > 0 ? &stages[at - 1] : NULL,
                                    .work = work,
                                    .context = context,
                                    .index = at,
                                    .lock = PTHREAD_MUTEX_INITIALIZER,
                                    .moved = PTHREAD_COND_INITIALIZER};
    const int threaded = start_threads(stages, count);
    for (int at = 0; at < count; at++)
        if (at == 0 || at >= threaded)
            run_stage(&stages[at]);
        else
            pthread_join(stages[at].thread, NULL);

    bool done = true;
    for (int at = 0; at < count; at++) {
        done &= !stages[at].failed;
        pthread_cond_destroy(&stages[at].moved);
        pthread_mutex_destroy(&stages[at].lock);
    }
    return done;
}

int pipeline_core_count(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
#ifdef _SC_NPROCESSORS_ONLN
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    if (online > 0)
        return (int)online;
#endif
    return 1;
}
