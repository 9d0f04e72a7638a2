#include "solver/relay.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

#include "base/thread.h"

#define EVERY_ROW INT64_MAX

enum {
    STACK_BYTES = 512 << 10,
    /* A leg that has caught up sleeps until it is this many rows behind, and so seldom. */
    HEAD_START = 512,
};

struct leg {
    struct leg *before;
    relay_work *work;
    void *context;
    int index;
    pthread_t thread;

    /* Shared with the next leg. */
    pthread_mutex_t lock;
    pthread_cond_t moved;
    int64_t left, awaited;
    bool failed;
};

bool leg_await(struct leg *leg, int64_t row)
{
    struct leg *before = leg->before;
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

static void announce(struct leg *leg, int64_t row, bool failed)
{
    pthread_mutex_lock(&leg->lock);
    leg->left = row;
    leg->failed = failed;
    const bool is_awaited = row >= leg->awaited;
    pthread_mutex_unlock(&leg->lock);
    if (is_awaited)
        pthread_cond_signal(&leg->moved);
}

void leg_leave(struct leg *leg, int64_t row)
{
    announce(leg, row, false);
}

static void *run_leg(void *argument)
{
    struct leg *leg = argument;
    /* A leg may end at a lower row than the one before it, and must not let the next overtake. */
    const bool done = leg->work(leg->context, leg->index, leg) && leg_await(leg, EVERY_ROW);
    announce(leg, EVERY_ROW, !done);
    return NULL;
}

/* Starts legs 1 and up while it can, and returns the first that has no thread. */
static int start_threads(struct leg *legs, int count)
{
    int at = 1;
    while (at < count && thread_start(&legs[at].thread, STACK_BYTES, run_leg, &legs[at]) == 0)
        at++;
    return at;
}

bool relay_run(int count, relay_work *work, void *context)
{
    struct leg legs[RELAY_MAX_LEGS];
    for (int at = 0; at < count; at++)
        legs[at] = (struct leg){.before = at > 0 ? &legs[at - 1] : NULL,
                                .work = work,
                                .context = context,
                                .index = at,
                                .lock = PTHREAD_MUTEX_INITIALIZER,
                                .moved = PTHREAD_COND_INITIALIZER};
    const int threaded = start_threads(legs, count);
    for (int at = 0; at < count; at++)
        if (at == 0 || at >= threaded)
            run_leg(&legs[at]);
        else
            pthread_join(legs[at].thread, NULL);

    bool done = true;
    for (int at = 0; at < count; at++) {
        done &= !legs[at].failed;
        pthread_cond_destroy(&legs[at].moved);
        pthread_mutex_destroy(&legs[at].lock);
    }
    return done;
}

int relay_core_count(void)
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
