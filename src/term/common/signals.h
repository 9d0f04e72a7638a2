/* Signals, turned into flags and a byte on a pipe; and the last resort, when there is no time for
 * that. The state is the process's own. */
#ifndef CHOMP3_TERM_COMMON_SIGNALS_H
#define CHOMP3_TERM_COMMON_SIGNALS_H

#include <stdbool.h>

/* `rescue` must be async-signal-safe. It runs before the process dies of a crash, or of a request
 * to end that it has not obeyed within a few seconds. False, with errno, if there is no pipe. */
bool signals_catch(void (*rescue)(void));
void signals_release(void);

/* Readable after a signal or signals_wake(), until signals_drain(). */
int signals_descriptor(void);
void signals_wake(void);
void signals_drain(void);

enum signal_notice { NOTICE_RESIZED, NOTICE_SUSPEND, NOTICE_CONTINUED, NOTICE_COUNT };

/* Has it come since it was last taken? */
bool signals_take(enum signal_notice notice);

/* The signal that asked the program to end, or 0. */
int signals_ending(void);

/* Stops the job, as the terminal's own Ctrl+Z would, and returns when it is continued. */
void signals_stop(void);

#endif
