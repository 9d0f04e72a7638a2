#include "term/term.h"

#include <errno.h>
#include <langinfo.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "term/common/base64.h"
#include "term/common/signals.h"
#include "term/diagnosis.h"
#include "term/input/input.h"
#include "term/presenter.h"

/* In seconds: the longest that input is read between two frames, and that a program which has been
 * told to end waits for replies. */
static const double reading_turn = 0.03, ending_patience = 0.5;

struct term {
    struct probe probe;
    struct flow flow;
    struct input input;
    struct presenter presenter;
    struct tty_size size;
    struct traits traits;
    bool mouse;
    bool taken;        /* the terminal is ours, and not the shell's */
    bool must_repaint; /* EVENT_TRAITS is due even if they are the same */
    bool end_reported;
    double turn_ends; /* 0 until the first event of a turn is asked for */
};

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

static void measure(struct term *term)
{
    presenter_forget(&term->presenter);
    term->size = tty_size();
    const struct rect extent =
        text_screen_resize(term->presenter.screen, term->size.columns, term->size.rows);
    term->traits.columns = extent.width;
    term->traits.rows = extent.height;
    probe_conclude(&term->probe, term->size, &term->traits);
}

static bool must_end(void)
{
    return signals_ending() || tty_is_lost();
}

/* False if the program must end first, as after `kill` of a job in the background. */
static bool make_raw(void)
{
    while (!must_end())
        if (tty_make_raw())
            return true;
    return false;
}

/* The first frame clears whatever a terminal prints of queries that it does not know. */
static void take_over(struct term *term)
{
    term->taken = true;
    tty_write(text_screen_enter(term->presenter.screen));
    tty_set_modes(true, term->mouse);
    measure(term);
    ask(term, probe_ask_all);
}

/* Reads up to the last reply, lest the shell take it, or a late mouse report, for typing. */
static void await_replies(struct term *term)
{
    if (term->flow.answers)
        ask(term, NULL);
    double give_up = term->flow.deadline;
    for (;;) {
        const double now = clock_seconds();
        if (signals_ending())
            give_up = fmin(give_up, now + ending_patience);
        if (term->flow.awaited == 0 || now >= give_up || tty_is_lost())
            return;
        tty_wait(-1, give_up - now);
        struct event event;
        while (input_next(&term->input, give_up, &event))
            continue;
    }
}

static void give_back(struct term *term)
{
    if (term->taken) {
        presenter_forget(&term->presenter);
        tty_set_modes(false, false);
        tty_write(text_screen_leave(term->presenter.screen));
        await_replies(term);
    }
    term->taken = false;
    tty_restore_settings();
}

static enum status start(struct term *term, const struct term_options *options, struct cause *cause)
{
    const char *type = getenv("TERM");
    type = type ? type : "";
    enum status status = probe_start(&term->probe, options, type, cause);
    if (status != STATUS_OK)
        return status;
    if (!tty_open())
        return failure(cause, STATUS_UNSUPPORTED, "input and output must be a terminal");
    term->flow.patience = input_patience_asked_for();
    term->input = (struct input){keys_new(type), &term->probe, .flow = &term->flow};
    if (!term->input.keys)
        return failure_no_memory(cause);
    status = text_screen_open(type, &term->presenter.screen, cause);
    if (status != STATUS_OK)
        return status;
    tty_set_rescue_screen(text_screen_farewell(term->presenter.screen));
    if (!make_raw())
        return failure(cause, STATUS_IO, "cannot set up the terminal");
    term->mouse = options->mouse;
    term->traits.depth = text_screen_depth(term->presenter.screen);
    term->traits.utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    take_over(term);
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
    give_back(term);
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

enum status term_diagnose(const struct term_options *options, struct buffer *report,
                          struct cause *cause)
{
    const int output = tty_borrow_output();
    struct term *term;
    const enum status status = term_open(options, &term, cause);
    if (status == STATUS_OK) {
        await_replies(term);
        probe_conclude(&term->probe, term->size, &term->traits);
        diagnosis_write(&term->probe, term->size, &term->traits, report);
        term_close(term);
    }
    tty_return_output(output);
    if (report->failed)
        return failure_no_memory(cause);
    return status;
}

struct traits term_traits(const struct term *term)
{
    return term->traits;
}

void term_wait(struct term *term, double seconds)
{
    const double now = clock_seconds();
    double until = fmin(seconds < 0 ? INFINITY : now + seconds, input_deadline(&term->input));
    if (!flow_is_ready(&term->flow, now))
        until = fmin(until, term->flow.deadline);
    if (!term->must_repaint && !must_end())
        tty_wait(signals_descriptor(), until - now);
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
    if (!make_raw())
        return;
    flow_forget(&term->flow); /* the shell has had any receipts that were due */
    take_over(term);
    term->must_repaint = true;
}

static void obey_signals(struct term *term)
{
    if (signals_take(NOTICE_SUSPEND))
        term_suspend(term);
    /* After SIGSTOP, which cannot be caught, a shell may have changed anything. */
    if (signals_take(NOTICE_CONTINUED))
        resume(term);
    if (signals_take(NOTICE_RESIZED) && term->taken) {
        measure(term);
        if (term->flow.answers)
            ask(term, probe_ask_sizes);
        term->must_repaint = true;
    }
}

static bool traits_changed(struct term *term)
{
    const struct traits old = term->traits, *now = &term->traits;
    probe_conclude(&term->probe, term->size, &term->traits);
    return old.light_background != now->light_background || old.graphics != now->graphics ||
           old.cell_width != now->cell_width || old.cell_height != now->cell_height ||
           old.picture_colours != now->picture_colours ||
           old.why_no_graphics != now->why_no_graphics;
}

bool term_next_event(struct term *term, struct event *event)
{
    if (!must_end())
        obey_signals(term);
    if (term->turn_ends == 0)
        term->turn_ends = clock_seconds() + reading_turn;
    if (!must_end() && !term->must_repaint && input_next(&term->input, term->turn_ends, event))
        return true;
    if (must_end()) {
        *event = (struct event){.kind = EVENT_END};
        const bool is_news = !term->end_reported;
        term->end_reported = true;
        return is_news;
    }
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
    const struct reply limit = term->probe.sixel_size;
    const struct frame frame = {
        grid, picture, area, {limit.width, limit.height}, term->probe.synchronized};
    const struct frame_cost cost = presenter_show(&term->presenter, &frame, &term->traits);
    if (flow_send_frame(&term->flow, cost.bytes, cost.has_picture, clock_seconds()))
        tty_print(FLOW_QUERY);
}

void term_forget_screen(struct term *term)
{
    presenter_forget(&term->presenter);
}

void term_suspend(struct term *term)
{
    give_back(term);
    if (!must_end())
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
