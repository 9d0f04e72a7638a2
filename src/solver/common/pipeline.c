#include "solver/common/pipeline.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

#include "base/integer.h"
#include "base/thread.h"
#include "solver/common/arena.h"

#define EVERY_ROW INT64_MAX

enum {
    STACK_BYTES = 512 << 10,
    /* A stage that has caught up sleeps until it is this many rows behind, and so seldom. */
    HEAD_START = 512,
};

struct stage {
    struct stage *before;
    int64_t cleared; /* the stage before is known to have left the rows below this one */

    /* Shared with the next stage. */
    _Alignas(CACHE_LINE) pthread_mutex_t lock;
    pthread_cond_t moved;
    int64_t left, awaited;
    bool failed;
};

struct pipeline {
    pipeline_work *work;
    void *context;
    int count;
    _Atomic int next; /* the first stage that no thread has taken */
    struct stage stages[PIPELINE_MAX_TURNS];
};

bool stage_await(struct stage *stage, int64_t row)
{
    struct stage *before = stage->before;
    if (!before || row <= stage->cleared)
        return true;
    pthread_mutex_lock(&before->lock);
    if (before->left < row) {
        before->awaited = row == EVERY_ROW ? row : row + HEAD_START;
        while (before->left < before->awaited)
            pthread_cond_wait(&before->moved, &before->lock);
    }
    const bool failed = before->failed;
    if (!failed)
        stage->cleared = before->left;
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

static void run_stage(struct pipeline *pipeline, int index)
{
    struct stage *stage = &pipeline->stages[index];
    /* A stage may end at a lower row than the one before it, and must not let the next overtake. */
    const bool done = pipeline->work(pipeline->context, index, stage);
    announce(stage, EVERY_ROW, !stage_await(stage, EVERY_ROW) || !done);
}

static void *take_stages(void *argument)
{
    struct pipeline *pipeline = argument;
    for (int index; (index = pipeline->next++) < pipeline->count;)
        run_stage(pipeline, index);
    return NULL;
}

bool pipeline_run_in_turns(int count, int threads, pipeline_work *work, void *context)
{
    struct pipeline pipeline = {.work = work, .context = context, .count = count, .next = 1};
    struct stage *stages = pipeline.stages;
    for (int at = 0; at < count; at++)
        stages[at] = (struct stage){.before = at > 0 ? &stages[at - 1] : NULL,
                                    .lock = PTHREAD_MUTEX_INITIALIZER,
                                    .moved = PTHREAD_COND_INITIALIZER};
    pthread_t helpers[PIPELINE_MAX_STAGES];
    int started = 0;
    while (started + 1 < min_int(threads, count) &&
           thread_start(&helpers[started], STACK_BYTES, take_stages, &pipeline) == 0)
        started++;
    if (count > 0)
        run_stage(&pipeline, 0);
    take_stages(&pipeline);
    while (started > 0)
        pthread_join(helpers[--started], NULL);

    bool done = true;
    for (int at = 0; at < count; at++) {
        done &= !stages[at].failed;
        pthread_cond_destroy(&stages[at].moved);
        pthread_mutex_destroy(&stages[at].lock);
    }
    return done;
}

bool pipeline_run(int count, pipeline_work *work, void *context)
{
    return pipeline_run_in_turns(count, count, work, context);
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
