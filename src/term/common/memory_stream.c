#include "term/common/memory_stream.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/thread.h"

enum { STACK_BYTES = 1 << 18 };

static const char end_mark = '\xFF';

struct memory_stream {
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
    struct memory_stream *memory = context;
    char bytes[16384];
    for (ssize_t count; (count = read(memory->outlet, bytes, sizeof bytes)) != 0;) {
        if (count < 0)
            continue;
        const bool ends = bytes[count - 1] == end_mark;
        pthread_mutex_lock(&memory->lock);
        buffer_append(&memory->arriving, bytes, (size_t)count - ends);
        memory->has_whole = ends;
        pthread_mutex_unlock(&memory->lock);
        if (ends)
            pthread_cond_signal(&memory->ended);
    }
    return NULL;
}

/* Signals are left to the other threads. */
struct memory_stream *memory_stream_new(void)
{
    int ends[2];
    struct memory_stream *memory = malloc(sizeof *memory);
    if (!memory || pipe(ends) != 0) {
        free(memory);
        return NULL;
    }
    *memory =
        (struct memory_stream){fdopen(ends[1], "w"), ends[0], .lock = PTHREAD_MUTEX_INITIALIZER,
                               .ended = PTHREAD_COND_INITIALIZER};
    if (memory->stream && thread_start(&memory->thread, STACK_BYTES, gather, memory) == 0)
        return memory;
    if (memory->stream)
        fclose(memory->stream);
    else
        close(ends[1]);
    close(ends[0]);
    free(memory);
    return NULL;
}

void memory_stream_free(struct memory_stream *memory)
{
    if (!memory)
        return;
    fclose(memory->stream);
    pthread_join(memory->thread, NULL);
    close(memory->outlet);
    pthread_cond_destroy(&memory->ended);
    pthread_mutex_destroy(&memory->lock);
    buffer_free(&memory->arriving);
    buffer_free(&memory->whole);
    free(memory);
}

FILE *memory_stream_stream(const struct memory_stream *memory)
{
    return memory->stream;
}

const struct buffer *memory_stream_take(struct memory_stream *memory)
{
    fflush(memory->stream);
    while (write(fileno(memory->stream), &end_mark, 1) < 0 && errno == EINTR)
        continue;
    pthread_mutex_lock(&memory->lock);
    while (!memory->has_whole)
        pthread_cond_wait(&memory->ended, &memory->lock);
    const struct buffer spare = memory->whole;
    memory->whole = memory->arriving;
    memory->arriving = spare;
    buffer_clear(&memory->arriving);
    memory->has_whole = false;
    pthread_mutex_unlock(&memory->lock);
    return &memory->whole;
}
