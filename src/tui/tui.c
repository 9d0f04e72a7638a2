/* The main loop: wait, drain the input, carry out the effects, draw once. */
#include "tui/tui.h"

#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "sheet/worker.h"
#include "term/term.h"
#include "tui/display.h"
#include "tui/save_job.h"
#include "tui/update.h"

/* Input that never lets up still gets a frame this often. */
static const double LONGEST_DRAIN_SECONDS = 0.1;

struct loop {
    struct explorer explorer;
    struct display display;
    struct term *term;
    struct worker *worker;
    struct save_job *save_job; /* or NULL */
    bool stale;                /* the screen lags behind the explorer */
    bool done;
};

static void wake(void *term)
{
    term_wake(term);
}

static void carry_out(struct loop *loop, struct effects effects)
{
    struct saver *saver = &loop->explorer.saver;
    worker_nudge(loop->worker);
    if (effects.start_save) {
        const struct save_report report = save_job_start(
            &saver->request, loop->explorer.context.knowledge, wake, loop->term, &loop->save_job);
        saver_hear(saver, &report);
        explorer_settle(&loop->explorer);
    }
    if (effects.cancel_save)
        save_job_cancel(loop->save_job);
    if (effects.copy)
        term_copy(loop->term, effects.copy);
    if (effects.set_mouse)
        term_set_mouse(loop->term, loop->explorer.mouse_on);
    if (effects.repaint)
        term_forget_screen(loop->term);
    if (effects.suspend)
        term_suspend(loop->term);
    loop->done |= effects.quit;
    loop->stale = true;
}

static void take_typeahead(struct loop *loop, double now)
{
    while (!loop->done && explorer_has_typeahead(&loop->explorer))
        carry_out(loop, explorer_tick(&loop->explorer, now));
}

/* False if it stopped with events still to come. All that it takes count as having come at once. */
static bool drain_input(struct loop *loop)
{
    const double now = clock_seconds();
    for (struct event event; !loop->done && term_next_event(loop->term, &event);) {
        carry_out(loop, explorer_update(&loop->explorer, &event, now));
        take_typeahead(loop, now);
        if (clock_seconds() > now + LONGEST_DRAIN_SECONDS)
            return false;
    }
    return true;
}

static void tick_if_due(struct loop *loop)
{
    bool has_news = worker_has_news(loop->worker);
    if (loop->save_job) {
        const struct save_report report = save_job_poll(&loop->save_job);
        saver_hear(&loop->explorer.saver, &report);
        has_news |= !loop->save_job;
    }
    const double now = clock_seconds();
    if (has_news || now >= loop->explorer.context.alarm)
        carry_out(loop, explorer_tick(&loop->explorer, now));
    take_typeahead(loop, now);
}

static void draw_if_ready(struct loop *loop)
{
    if (!loop->stale || !term_ready(loop->term))
        return;
    struct display *display = &loop->display;
    /* Without memory for a frame the old one stays, and keys still work. */
    if (display_compose(display, &loop->explorer) == STATUS_OK)
        term_present(loop->term, &display->grid, display->picture, display->picture_area);
    loop->stale = false;
}

static void run(struct loop *loop)
{
    carry_out(loop, explorer_tick(&loop->explorer, clock_seconds()));
    for (;;) {
        const bool drained = drain_input(loop);
        if (!loop->done)
            tick_if_due(loop);
        if (loop->done)
            return;
        draw_if_ready(loop);
        const double alarm = loop->explorer.context.alarm;
        if (drained)
            term_wait(loop->term, isinf(alarm) ? -1 : fmax(0, alarm - clock_seconds()));
    }
}

static enum status run_on_terminal(struct loop *loop, struct knowledge *knowledge,
                                   const struct tui_options *options,
                                   const struct term_options *terminal, struct cause *cause)
{
    enum status status = term_open(terminal, &loop->term, cause);
    if (status == STATUS_UNSUPPORTED) {
        const struct cause reason = *cause;
        cause_set(cause,
                  "%s; the commands, such as 'chomp3 query 3x20', work anywhere (see --help)",
                  reason.text);
    }
    if (status != STATUS_OK)
        return status;
    status = worker_start(knowledge, wake, loop->term, &loop->worker, cause);
    if (status == STATUS_OK) {
        if (explorer_start(&loop->explorer, knowledge, options, term_traits(loop->term),
                           clock_seconds()))
            run(loop);
        else
            status = failure_no_memory(cause);
        save_job_abandon(loop->save_job);
        worker_stop(loop->worker);
        display_free(&loop->display);
        explorer_free(&loop->explorer);
    }
    term_close(loop->term);
    return status;
}

static enum status read_terminal(const struct tui_options *options, struct term_options *terminal,
                                 struct cause *cause)
{
    *terminal = (struct term_options){.mouse = options->mouse};
    return term_options_read(options->graphics, options->cell_size, terminal, cause);
}

enum status tui_diagnose(const struct tui_options *options, struct buffer *report,
                         struct cause *cause)
{
    struct term_options terminal;
    const enum status status = read_terminal(options, &terminal, cause);
    return status == STATUS_OK ? term_diagnose(&terminal, report, cause) : status;
}

enum status tui_run(const struct tui_options *options, struct cause *cause)
{
    struct term_options terminal;
    enum status status = read_terminal(options, &terminal, cause);
    if (status != STATUS_OK)
        return status;
    struct knowledge *knowledge = knowledge_new(options->budget, options->threads);
    if (!knowledge)
        return failure_no_memory(cause);
    status = explorer_prepare(knowledge, options, cause);
    if (status == STATUS_OK)
        status = run_on_terminal(&(struct loop){0}, knowledge, options, &terminal, cause);
    knowledge_free(knowledge);
    return status;
}
