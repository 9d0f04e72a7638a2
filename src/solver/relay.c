#include "solver/relay.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <unistd.h>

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
    pthread_attr_t attributes;
    if (count == 1 || pthread_attr_init(&attributes) != 0)
        return 1;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);

    /* Signals from outside are for the program's own threads; a fault stays where it happens. */
    sigset_t blocked, before;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGSEGV);
    sigdelset(&blocked, SIGBUS);
    sigdelset(&blocked, SIGFPE);
    sigdelset(&blocked, SIGILL);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    int at = 1;
    while (at < count && pthread_create(&legs[at].thread, &attributes, run_leg, &legs[at]) == 0)
        at++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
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
