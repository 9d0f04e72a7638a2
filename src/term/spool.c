#include "term/spool.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/thread.h"

enum { STACK_BYTES = 1 << 18 };

static const char end_mark = '\xFF';

struct spool {
    FILE *stream;
    int outlet;
    pthread_t thread;
    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t ended;
    struct buffer arriving, whole;
    bool has_whole;
};

static void *gather(void *context)
{
    struct spool *spool = context;
    char bytes[16384];
    for (ssize_t count; (count = read(spool->outlet, bytes, sizeof bytes)) != 0;) {
        if (count < 0)
            continue;
        const bool ends = bytes[count - 1] == end_mark;
        pthread_mutex_lock(&spool->lock);
        buffer_append(&spool->arriving, bytes, (size_t)count - ends);
        spool->has_whole = ends;
        pthread_mutex_unlock(&spool->lock);
        if (ends)
            pthread_cond_signal(&spool->ended);
    }
    return NULL;
}

/* Signals are left to the other threads. */
struct spool *spool_new(void)
{
    int ends[2];
    struct spool *spool = malloc(sizeof *spool);
    if (!spool || pipe(ends) != 0) {
        free(spool);
        return NULL;
    }
    *spool = (struct spool){fdopen(ends[1], "w"), ends[0], .lock = PTHREAD_MUTEX_INITIALIZER,
                            .ended = PTHREAD_COND_INITIALIZER};
    if (spool->stream && thread_start(&spool->thread, STACK_BYTES, gather, spool) == 0)
        return spool;
    if (spool->stream)
        fclose(spool->stream);
    else
        close(ends[1]);
    close(ends[0]);
    free(spool);
    return NULL;
}

void spool_free(struct spool *spool)
{
    if (!spool)
        return;
    fclose(spool->stream);
    pthread_join(spool->thread, NULL);
    close(spool->outlet);
    pthread_cond_destroy(&spool->ended);
    pthread_mutex_destroy(&spool->lock);
    buffer_free(&spool->arriving);
    buffer_free(&spool->whole);
    free(spool);
}

FILE *spool_stream(const struct spool *spool)
{
    return spool->stream;
}

const struct buffer *spool_take(struct spool *spool)
{
    fflush(spool->stream);
    while (write(fileno(spool->stream), &end_mark, 1) < 0 && errno == EINTR)
        continue;
    pthread_mutex_lock(&spool->lock);
    while (!spool->has_whole)
        pthread_cond_wait(&spool->ended, &spool->lock);
    const struct buffer spare = spool->whole;
    spool->whole = spool->arriving;
    spool->arriving = spare;
    buffer_clear(&spool->arriving);
    spool->has_whole = false;
    pthread_mutex_unlock(&spool->lock);
    return &spool->whole;
}
