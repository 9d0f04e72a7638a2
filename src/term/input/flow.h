/* Keeping frames from piling up on a slow link. A DA1 query goes behind what is sent, and its
 * answer is the receipt. No I/O: the caller sends the queries and tells the time, in seconds. */
#ifndef CHOMP3_TERM_INPUT_FLOW_H
#define CHOMP3_TERM_INPUT_FLOW_H

#include <stdbool.h>
#include <stddef.h>

#include "term/input/patience.h"

#define FLOW_QUERY "\033[c"

/* {0} has sent nothing. */
struct flow {
    struct patience patience;
    bool answers;       /* the terminal is known to answer; until then, it holds up no frame */
    int awaited;        /* receipts */
    int tolerated;      /* how many of them the next frame need not wait for */
    size_t unchecked;   /* bytes sent since the last query */
    double deadline;    /* when the receipts are given up for lost */
    double paced_until; /* see flow_pace() */
};

/* Expects no more receipts. */
void flow_forget(struct flow *flow);

/* Notes a query, sent behind `bytes` of other things. */
void flow_ask(struct flow *flow, size_t bytes, double now);

/* Notes a frame. True if a query must follow it. */
bool flow_send_frame(struct flow *flow, size_t bytes, bool has_picture, double now);

/* Notes a frame whose receipt proves nothing, since tmux gives it and then queues the pictures
 * without limit. Over SSH, such frames are held to a modest rate. */
void flow_pace(struct flow *flow, size_t bytes, double now);

void flow_receive(struct flow *flow);

/* Is a receipt still to be expected? */
bool flow_is_awaiting(const struct flow *flow, double now);

/* When the next frame may go, if no receipt comes first. */
double flow_ready_time(const struct flow *flow);

static inline bool flow_is_ready(const struct flow *flow, double now)
{
    return now >= flow_ready_time(flow);
}

#endif
