#include "term/input/input.h"

#include <math.h>

#include "base/clock.h"
#include "term/common/tty.h"

/* Seconds of silence after which held bytes are taken as they are. */
static const double key_or_reply_patience = 0.5, sequence_patience = 3, paste_patience = 2;

/* A paste comes faster than this, and typing slower. */
static const double paste_bytes_a_second = 100;

/* Ghostty reports one notch three times. No hand turns two within so many seconds. */
static const double notch_seconds = 0.015;

static double filter_deadline(const struct input *input)
{
    const struct patience *patience = &input->flow->patience;
    const bool reply_due = flow_is_awaiting(input->flow, input->last_arrival);
    switch (filter_suspense(&input->filter)) {
    case SUSPENSE_KEY:
        return input->last_arrival + fmax(patience->escape, reply_due ? key_or_reply_patience : 0);
    case SUSPENSE_SEQUENCE:
        return input->last_arrival + fmax(sequence_patience, patience->least);
    case SUSPENSE_PASTE:
        return input->paste_expires;
    default:
        return INFINITY;
    }
}

/* The keys of a user who is stuck in a paste must not keep it alive. */
static void prolong_paste(struct input *input, size_t length, double now)
{
    const double latest = now + fmax(paste_patience, input->flow->patience.least);
    const double earned = input->paste_expires + (double)length / paste_bytes_a_second;
    input->paste_expires = input->filter.pasting ? fmin(earned, latest) : latest;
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
        prolong_paste(input, length, now);
        filter_push(&input->filter, bytes, length);
        input->last_arrival = now;
        return true;
    }
    if (now < filter_deadline(input))
        return false;
    filter_time_out(&input->filter);
    return true;
}

static void hear(struct input *input, struct piece piece)
{
    const struct reply reply = reply_parse(piece.bytes, piece.length);
    probe_hear(input->probe, &reply);
    if (reply.kind == REPLY_ATTRIBUTES)
        flow_receive(input->flow);
    if (input->transcript) {
        buffer_append(input->transcript, piece.bytes, piece.length);
        buffer_append(input->transcript, "", 1);
    }
}

static bool repeats_notch(struct input *input, const struct event *event)
{
    if (event->kind != EVENT_MOUSE ||
        (event->mouse.action != MOUSE_WHEEL_UP && event->mouse.action != MOUSE_WHEEL_DOWN))
        return false;
    if (event->mouse.action == input->notch &&
        input->last_arrival < input->last_notch + notch_seconds)
        return true;
    input->notch = event->mouse.action;
    input->last_notch = input->last_arrival;
    return false;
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
            if (piece.kind == PIECE_REPLY)
                hear(input, piece);
            else if (keys_decode(input->keys, piece.bytes, piece.length, event) &&
                     !repeats_notch(input, event))
                return true;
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
