/* Starting a thread that leaves signals from outside to the program's first thread. */
#ifndef CHOMP3_BASE_THREAD_H
#define CHOMP3_BASE_THREAD_H

#include <pthread.h>
#include <stddef.h>

enum { THREAD_USUAL_STACK = 0 };

/* Returns 0, or the error number. */
int thread_start(pthread_t *thread, size_t stack_bytes, void *(*run)(void *), void *argument);

#endif
