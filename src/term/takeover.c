#include "term/takeover.h"

#include <math.h>

#include "base/clock.h"
#include "term/common/signals.h"
#include "term/input/choice.h"

/* In seconds: how long a program that has been told to end waits for replies, and how long tmux
 * takes to draw a new layout, during which it drops pictures. */
static const double ending_patience = 0.5, tmux_redraw = 0.25;

/* Sends the queries that `compose` gives, if any, and one for a receipt. */
static void ask(struct term *term, void (*compose)(const struct probe *, struct buffer *))
{
    struct buffer queries = {0};
    if (compose)
        compose(&term->probe, &queries);
    tty_print(buffer_text(&queries));
    tty_print(FLOW_QUERY);
    flow_ask(&term->flow, term->flow.unchecked + queries.length, clock_seconds());
    buffer_free(&queries);
}

static void measure(struct term *term, double tmux_delay)
{
    presenter_forget(&term->presenter);
    term->size = tty_size();
    const struct rect extent =
        text_screen_resize(term->presenter.screen, term->size.columns, term->size.rows);
    term->traits.columns = extent.width;
    term->traits.rows = extent.height;
    if (tmux_pane() >= 0 && term->probe.wanted.graphics != GRAPHICS_NONE) {
        term->probe.tmux = (struct tmux_view){.state = TMUX_NOT_YET_ASKED};
        tmux_watch_start(&term->watch, clock_seconds() + tmux_delay);
    }
    choice_make(&term->probe, term->size, &term->traits);
}

bool takeover_must_end(void)
{
    return signals_ending() || tty_is_lost();
}

/* The first frame clears whatever the queries leave on the screen. */
bool takeover_begin(struct term *term)
{
    do {
        if (takeover_must_end())
            return false;
    } while (!tty_make_raw());
    flow_forget(&term->flow); /* the shell has had any receipts that were due */
    term->taken = true;
    tty_write(text_screen_enter(term->presenter.screen));
    tty_set_modes(true, term->mouse);
    measure(term, 0);
    ask(term, probe_ask_all);
    return true;
}

void takeover_resize(struct term *term)
{
    measure(term, tmux_redraw);
    if (term->flow.answers)
        ask(term, probe_ask_sizes);
}

void takeover_hear_tmux(struct term *term)
{
    struct probe *probe = &term->probe;
    const uint64_t viewers = probe->tmux.viewers;
    const double now = clock_seconds();
    if (term->unread_images > 0 && term->flow.awaited == 0) {
        tmux_watch_check(&term->watch, term->unread_images, now);
        term->unread_images = 0;
    }
    if (tmux_watch_poll(&term->watch, now, &probe->tmux)) {
        /* The answer may count them already, or be from before them. */
        if (term->unread_images > 0)
            tmux_watch_hurry(&term->watch, now);
        term->unread_images = 0;
        if (probe->tmux.viewers != viewers && term->presenter.method == METHOD_PLACEHOLDERS) {
            presenter_forget(&term->presenter);
            term->must_repaint = true;
        }
    }
    /* A tmux that cannot be watched is tried once, at the start, while the active pane is ours. */
    if (!term->watch.is_on && term->taken && !term->has_asked_through_tmux &&
        probe->wanted.graphics == GRAPHICS_KITTY && probe_is_called(probe, "tmux ")) {
        term->has_asked_through_tmux = true;
        ask(term, probe_ask_through_tmux);
    }
}

void takeover_await_replies(struct term *term)
{
    double give_up = term->flow.deadline;
    for (;;) {
        const double now = clock_seconds();
        if (signals_ending())
            give_up = fmin(give_up, now + ending_patience);
        if (term->flow.awaited == 0 || now >= give_up || tty_is_lost())
            return;
        tty_wait(-1, -1, give_up - now);
        struct event event;
        while (input_next(&term->input, give_up, &event))
            continue;
    }
}

void takeover_end(struct term *term)
{
    tmux_watch_stop(&term->watch);
    if (term->taken) {
        presenter_forget(&term->presenter);
        tty_set_modes(false, false);
        tty_print(text_screen_leave(term->presenter.screen));
        /* Lest the shell take a reply, or a late mouse report, for typing. */
        if (term->flow.answers)
            ask(term, NULL);
        takeover_await_replies(term);
    }
    term->taken = false;
    tty_restore_settings();
}
