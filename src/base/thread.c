#include "base/thread.h"

#include <signal.h>

#include "base/integer.h"

int thread_start(pthread_t *thread, size_t stack_bytes, void *(*run)(void *), void *argument)
{
    pthread_attr_t attributes;
    int error = pthread_attr_init(&attributes);
    if (error)
        return error;
    if (stack_bytes != THREAD_USUAL_STACK)
        pthread_attr_setstacksize(&attributes, stack_bytes);

    /* The signals of a crash stay open, or their handler could not restore the terminal. */
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    sigset_t blocked, before;
    sigfillset(&blocked);
    for (size_t at = 0; at < COUNT_OF(crashes); at++)
        sigdelset(&blocked, crashes[at]);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    error = pthread_create(thread, &attributes, run, argument);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return error;
}
