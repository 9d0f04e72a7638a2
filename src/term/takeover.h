/* The state behind term.h, and the steps between the terminal being the shell's and being ours. */
#ifndef CHOMP3_TERM_TAKEOVER_H
#define CHOMP3_TERM_TAKEOVER_H

#include "term/input/input.h"
#include "term/input/tmux_watch.h"
#include "term/presenter.h"

struct term {
    struct probe probe;
    struct flow flow;
    struct input input;
    struct tmux_watch watch;
    struct presenter presenter;
    struct tty_size size;
    struct traits traits;
    bool mouse;
    bool taken;        /* the terminal is ours, and not the shell's */
    bool must_repaint; /* EVENT_TRAITS is due even if they are the same */
    bool end_reported;
    bool has_asked_through_tmux;
    size_t unread_images; /* bytes sent to tmux, for which its receipt is still due */
    double turn_ends;     /* 0 until the first event of a turn is asked for */
    double renewal_due;   /* of a fragile picture */
};

bool takeover_must_end(void);

/* False if the program must end first, as after `kill` of a job in the background. */
bool takeover_begin(struct term *term);
void takeover_resize(struct term *term);
void takeover_end(struct term *term);

/* Takes what tmux has said meanwhile. */
void takeover_hear_tmux(struct term *term);

/* Reads up to the last reply, and drops any other input. */
void takeover_await_replies(struct term *term);

#endif
