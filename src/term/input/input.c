#include "term/input/input.h"

#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/number.h"
#include "term/common/tty.h"

/* Seconds of silence after which held bytes are taken as they are. */
static const double key_patience = 0.05, key_or_reply_patience = 0.5, sequence_patience = 3;

double input_patience_asked_for(void)
{
    const char *text = getenv("ESCDELAY");
    int64_t milliseconds;
    return text && number_parse(text, &milliseconds, NULL) == STATUS_OK
               ? (double)milliseconds / 1000
               : 0;
}

static double filter_deadline(const struct input *input)
{
    const enum suspense suspense = filter_suspense(&input->filter);
    if (suspense == SUSPENSE_NONE)
        return INFINITY;
    const bool reply_due = flow_is_awaiting(input->flow, input->last_arrival);
    const double usual = suspense == SUSPENSE_SEQUENCE ? sequence_patience
                         : reply_due                   ? key_or_reply_patience
                                                       : key_patience;
    return input->last_arrival + fmax(usual, input->flow->patience);
}

/* True if the filter has something new to work on. */
static bool refill(struct input *input, double until)
{
    const double now = clock_seconds();
    if (now > until)
        return false;
    char bytes[FILTER_CAPACITY];
    const size_t length = tty_read(bytes, filter_room(&input->filter));
    if (length > 0) {
        filter_push(&input->filter, bytes, length);
        input->last_arrival = now;
        return true;
    }
    if (now < filter_deadline(input))
        return false;
    filter_time_out(&input->filter);
    return true;
}

static bool read_event(struct input *input, double until, struct event *event)
{
    do {
        struct piece piece;
        while (filter_next(&input->filter, &piece)) {
            if (piece.kind == PIECE_PASTE) {
                *event = (struct event){EVENT_PASTE, .pasted = piece.bytes};
                return true;
            }
            if (piece.kind == PIECE_REPLY) {
                const struct reply reply = reply_parse(piece.bytes, piece.length);
                probe_hear(input->probe, &reply);
                if (reply.kind == REPLY_ATTRIBUTES)
                    flow_receive(input->flow);
            } else if (keys_decode(input->keys, piece.bytes, piece.length, event)) {
                return true;
            }
        }
    } while (refill(input, until));
    return false;
}

static bool is_motion(const struct event *event)
{
    return event->kind == EVENT_MOUSE &&
           (event->mouse.action == MOUSE_HOVER || event->mouse.action == MOUSE_DRAG);
}

bool input_next(struct input *input, double until, struct event *event)
{
    if (input->has_ahead)
        *event = input->ahead;
    else if (!read_event(input, until, event))
        return false;
    input->has_ahead = false;
    while (is_motion(event) && !input->has_ahead && read_event(input, until, &input->ahead)) {
        if (is_motion(&input->ahead) && input->ahead.mouse.action == event->mouse.action)
            *event = input->ahead;
        else
            input->has_ahead = true;
    }
    return true;
}

double input_deadline(const struct input *input)
{
    return input->has_ahead ? 0 : filter_deadline(input);
}
