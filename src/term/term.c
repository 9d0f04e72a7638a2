#include "term/term.h"

#include <errno.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/machine.h"
#include "term/common/base64.h"
#include "term/common/signals.h"
#include "term/input/choice.h"
#include "term/takeover.h"

/* In seconds: the longest that input is read between two frames, and the rest after which a fragile
 * picture is sent again. */
static const double reading_turn = 0.03, renewal_rest = 0.3;

static enum status start(struct term *term, const struct term_options *options, struct cause *cause)
{
    const char *type = getenv("TERM");
    type = type ? type : "";
    enum status status = choice_check(options->graphics, cause);
    if (status != STATUS_OK)
        return status;
    if (!tty_open())
        return failure(cause, STATUS_UNSUPPORTED, "input and output must be a terminal");
    term->probe = probe_of(options, type, machine_adopt_utf8());
    term->flow.patience = patience_from_environment();
    term->input = (struct input){keys_new(type), &term->probe, .flow = &term->flow};
    if (!term->input.keys)
        return failure_no_memory(cause);
    status = text_screen_open(type, &term->presenter.screen, cause);
    if (status != STATUS_OK)
        return status;
    tty_set_rescue_screen(text_screen_farewell(term->presenter.screen));
    term->presenter.placeholders.pane = tmux_pane() >= 0 ? tmux_pane() : (int)getpid();
    term->mouse = options->mouse;
    term->traits.depth = text_screen_depth(term->presenter.screen);
    if (!takeover_begin(term))
        return failure(cause, STATUS_IO, "cannot set up the terminal");
    return STATUS_OK;
}

enum status term_open(const struct term_options *options, struct term **opened, struct cause *cause)
{
    struct term *term = calloc(1, sizeof *term);
    if (!term)
        return failure_no_memory(cause);
    if (!signals_catch(tty_rescue)) {
        free(term);
        return failure(cause, STATUS_IO, "cannot make a pipe: %s", strerror(errno));
    }
    const enum status status = start(term, options, cause);
    if (status == STATUS_OK)
        *opened = term;
    else
        term_close(term);
    return status;
}

void term_close(struct term *term)
{
    takeover_end(term);
    signals_release();
    tty_set_rescue_screen(NULL);
    text_screen_free(term->presenter.screen);
    keys_free(term->input.keys);
    free(term);
    if (signals_ending()) {
        signal(signals_ending(), SIG_DFL);
        raise(signals_ending());
    }
}

struct traits term_traits(const struct term *term)
{
    return term->traits;
}

static double renewal_deadline(const struct term *term)
{
    return term->presenter.is_fragile ? term->renewal_due : INFINITY;
}

void term_wait(struct term *term, double seconds)
{
    const double now = clock_seconds();
    double until = fmin(seconds < 0 ? INFINITY : now + seconds, input_deadline(&term->input));
    until = fmin(until, fmin(tmux_watch_deadline(&term->watch), renewal_deadline(term)));
    if (!flow_is_ready(&term->flow, now))
        until = fmin(until, flow_ready_time(&term->flow));
    if (!term->must_repaint && !takeover_must_end())
        tty_wait(signals_descriptor(), tmux_watch_descriptor(&term->watch), until - now);
    signals_drain();
    term->turn_ends = 0;
}

void term_wake(struct term *term)
{
    (void)term;
    signals_wake();
}

static void resume(struct term *term)
{
    term->must_repaint |= takeover_begin(term);
}

static void obey_signals(struct term *term)
{
    if (signals_take(NOTICE_SUSPEND))
        term_suspend(term);
    /* After SIGSTOP, which cannot be caught, a shell may have changed anything. */
    if (signals_take(NOTICE_CONTINUED))
        resume(term);
    if (signals_take(NOTICE_RESIZED) && term->taken) {
        takeover_resize(term);
        term->must_repaint = true;
    }
}

static bool traits_changed(struct term *term)
{
    const struct traits old = term->traits, *now = &term->traits;
    choice_make(&term->probe, term->size, &term->traits);
    /* Glyphs that were wider than curses thought have left the screen in disorder. */
    if (old.utf8 != now->utf8)
        presenter_forget(&term->presenter);
    return old.light_background != now->light_background || old.graphics != now->graphics ||
           old.cell_width != now->cell_width || old.cell_height != now->cell_height ||
           old.picture_colours != now->picture_colours || old.utf8 != now->utf8 ||
           old.why_no_graphics != now->why_no_graphics;
}

static void keep_picture_up(struct term *term)
{
    takeover_hear_tmux(term);
    if (clock_seconds() >= renewal_deadline(term)) {
        presenter_renew(&term->presenter);
        term->must_repaint = true;
    }
}

bool term_next_event(struct term *term, struct event *event)
{
    if (!takeover_must_end())
        obey_signals(term);
    if (term->turn_ends == 0)
        term->turn_ends = clock_seconds() + reading_turn;
    if (!takeover_must_end() && !term->must_repaint &&
        input_next(&term->input, term->turn_ends, event)) {
        /* The user may have come back from attaching, or from turning passthrough on. */
        if (event->kind == EVENT_KEY && term->probe.tmux.state != TMUX_NOT_YET_ASKED)
            tmux_watch_hurry(&term->watch, clock_seconds());
        return true;
    }
    if (takeover_must_end()) {
        *event = (struct event){.kind = EVENT_END};
        const bool is_news = !term->end_reported;
        term->end_reported = true;
        return is_news;
    }
    keep_picture_up(term);
    if (!traits_changed(term) && !term->must_repaint)
        return false;
    term->must_repaint = false;
    *event = (struct event){EVENT_TRAITS, .traits = term->traits};
    return true;
}

bool term_ready(const struct term *term)
{
    return flow_is_ready(&term->flow, clock_seconds());
}

void term_present(struct term *term, const struct grid *grid, const struct picture *picture,
                  struct rect area)
{
    if (!term->taken)
        return;
    const struct probe *probe = &term->probe;
    const bool through_tmux = picture && probe->host == HOST_TMUX;
    /* tmux drops pictures while it holds a frame back. */
    const struct frame frame = {
        grid,
        picture,
        area,
        {probe->sixel_size.width, probe->sixel_size.height, choice_blends_sixel(probe)},
        choice_may_be_xterm(probe),
        through_tmux,
        probe->synchronized && !through_tmux};
    const struct frame_cost cost = presenter_show(&term->presenter, &frame, &term->traits);
    const double now = clock_seconds();
    if (flow_send_frame(&term->flow, cost.bytes, cost.has_picture, now))
        tty_print(FLOW_QUERY);
    if (cost.has_picture)
        term->renewal_due = now + fmax(renewal_rest, term->flow.patience.least);
    if (cost.has_picture && through_tmux) {
        flow_pace(&term->flow, cost.bytes, now);
        term->unread_images += term->presenter.placeholders.image_bytes;
    }
}

void term_forget_screen(struct term *term)
{
    presenter_forget(&term->presenter);
}

void term_suspend(struct term *term)
{
    takeover_end(term);
    if (!takeover_must_end())
        signals_stop();
    resume(term);
}

void term_set_mouse(struct term *term, bool on)
{
    if (term->taken && on != term->mouse)
        tty_set_modes(true, on);
    term->mouse = on;
}

void term_copy(struct term *term, const char *text)
{
    struct buffer out = {0};
    buffer_printf(&out, "\033]52;c;");
    base64_append(&out, text, strlen(text));
    buffer_printf(&out, "\a");
    if (term->taken && !out.failed)
        tty_write(&out);
    buffer_free(&out);
}
