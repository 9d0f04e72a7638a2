/* Reading the terminal: its bytes go through the filter, and come out as events or as news for the
 * probe and the flow. */
#ifndef CHOMP3_TERM_INPUT_INPUT_H
#define CHOMP3_TERM_INPUT_INPUT_H

#include "term/input/filter.h"
#include "term/input/flow.h"
#include "term/input/keys.h"
#include "term/input/probe.h"

/* Set the first three, and leave the rest 0. */
struct input {
    struct keys *keys;
    struct probe *probe;
    struct flow *flow;
    struct filter filter;
    struct buffer *transcript; /* if not NULL, it gets each reply and a NUL */
    double last_arrival;
    double paste_expires;
    double last_notch; /* of the wheel, in the direction of `notch` */
    enum mouse_action notch;
    struct event ahead;
    bool has_ahead;
};

/* Does not wait. Of a run of hovers or drags, only the last comes out, and of a burst of the wheel
 * the first. It takes no more from the terminal after the time `until`, so that a flood cannot keep
 * frames from being drawn. */
bool input_next(struct input *input, double until, struct event *event);

/* When input_next() is due even if no more bytes come; INFINITY if it is not. */
double input_deadline(const struct input *input);

#endif
