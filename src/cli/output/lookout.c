#include "cli/output/lookout.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/thread.h"

enum {
    STACK_BYTES = 1 << 18,
    /* Time for a command that is about to end, perhaps with a refusal, to end in its own way. */
    GRACE_MILLISECONDS = 250,
};

enum { READ_END, WRITE_END };

static void *watch(void *context)
{
    struct lookout *lookout = context;
    /* POLLRDBAND never comes, but some systems report no fault unless something is asked for. */
    struct pollfd files[] = {{.fd = lookout->recall[READ_END], .events = POLLIN},
                             {.fd = lookout->file, .events = POLLRDBAND}};
    struct pollfd *recall = &files[0], *output = &files[1];
    while (poll(files, 2, -1) > 0 && poll(recall, 1, GRACE_MILLISECONDS) == 0) {
        /* A named pipe may have found another reader meanwhile. */
        if (poll(output, 1, 0) > 0 && (output->revents & (POLLERR | POLLHUP))) {
            meter_erase_for_good(lookout->meter);
            _exit(EXIT_SUCCESS);
        }
    }
    return NULL;
}

/* If the system has no thread to spare, the next write still finds that the reader has gone. */
void lookout_start(struct lookout *lookout, int file, struct meter *meter)
{
    *lookout = (struct lookout){.file = file, .meter = meter};
    struct stat kind;
    if (fstat(file, &kind) != 0 || !(S_ISFIFO(kind.st_mode) || S_ISSOCK(kind.st_mode)) ||
        pipe(lookout->recall) != 0)
        return;
    lookout->is_watching = thread_start(&lookout->thread, STACK_BYTES, watch, lookout) == 0;
    if (!lookout->is_watching) {
        close(lookout->recall[READ_END]);
        close(lookout->recall[WRITE_END]);
    }
}

void lookout_stop(struct lookout *lookout)
{
    if (!lookout->is_watching)
        return;
    close(lookout->recall[WRITE_END]);
    pthread_join(lookout->thread, NULL);
    close(lookout->recall[READ_END]);
}
