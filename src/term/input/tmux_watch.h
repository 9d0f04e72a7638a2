/* Asking tmux about our pane, again and again: it tells a program nothing of a change of window, or
 * of a client that comes or goes. Nothing here waits, and no option of tmux is changed. */
#ifndef CHOMP3_TERM_INPUT_TMUX_WATCH_H
#define CHOMP3_TERM_INPUT_TMUX_WATCH_H

#include <sys/types.h>

#include "term/input/tmux_view.h"

/* {0} watches nothing. Times are those of clock_seconds(). */
struct tmux_watch {
    bool is_on;
    double due, last_asked;
    pid_t child; /* 0 unless a question is under way */
    int outlet;
    struct buffer answer;
    uint64_t owed; /* bytes that tmux has had for each viewer since its last answer */
};

/* The number of our pane, or -1 if the environment names none. */
int tmux_pane(void);

/* Drops any question under way, and asks at this time. */
void tmux_watch_start(struct tmux_watch *watch, double time);
void tmux_watch_stop(struct tmux_watch *watch);

/* Something may have changed: asks again soon. */
void tmux_watch_hurry(struct tmux_watch *watch, double now);

/* tmux has read images of at least so many bytes: asks soon whether it passed them on. */
void tmux_watch_check(struct tmux_watch *watch, size_t bytes, double now);

/* Asks if it is time to. True if an answer has come, and has replaced the last one in `view`. */
bool tmux_watch_poll(struct tmux_watch *watch, double now, struct tmux_view *view);

/* The next poll is due when this descriptor is readable, unless it is -1, or at this time. */
int tmux_watch_descriptor(const struct tmux_watch *watch);
double tmux_watch_deadline(const struct tmux_watch *watch);

#endif
