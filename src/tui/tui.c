/* The main loop: wait, drain the input, carry out the effects, draw once. */
#include "tui/tui.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "term/term.h"
#include "tui/display.h"
#include "tui/popups/save_file.h"
#include "tui/worker.h"

/* Input that never lets up still gets a frame this often. */
static const double LONGEST_DRAIN_SECONDS = 0.1;

struct loop {
    struct explorer explorer;
    struct display display;
    struct term *term;
    struct worker *worker;
    const struct budget *budget;
    bool stale; /* the screen lags behind the explorer */
    bool done;
};

static void save(struct loop *loop, const struct save_request *request)
{
    struct sheet *sheet = stage_sheet(&loop->explorer.stage, request->figure.view.slice);
    struct cause cause;
    save_report(&loop->explorer, save_file(request, sheet, loop->budget, &cause), &cause);
}

static void carry_out(struct loop *loop, struct effects effects)
{
    if (effects.solve)
        worker_assign(loop->worker, effects.solve);
    if (effects.save)
        save(loop, effects.save);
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

/* False if it stopped with events still to come. */
static bool drain_input(struct loop *loop)
{
    const double deadline = clock_seconds() + LONGEST_DRAIN_SECONDS;
    for (struct event event; !loop->done && term_next_event(loop->term, &event);) {
        const double now = clock_seconds();
        carry_out(loop, explorer_update(&loop->explorer, &event, now));
        if (now > deadline)
            return false;
    }
    return true;
}

static void tick_if_due(struct loop *loop)
{
    struct work work;
    const bool has_news = worker_report(loop->worker, &work);
    const double now = clock_seconds();
    if (has_news || now >= loop->explorer.alarm)
        carry_out(loop, explorer_tick(&loop->explorer, has_news ? &work : NULL, now));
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
    carry_out(loop, explorer_tick(&loop->explorer, NULL, clock_seconds()));
    for (;;) {
        const bool drained = drain_input(loop);
        if (loop->done)
            return;
        tick_if_due(loop);
        draw_if_ready(loop);
        const double alarm = loop->explorer.alarm;
        if (drained)
            term_wait(loop->term, isinf(alarm) ? -1 : fmax(0, alarm - clock_seconds()));
    }
}

static void wake(void *term)
{
    term_wake(term);
}

static enum status run_on_terminal(struct loop *loop, const struct knowledge *knowledge,
                                   const struct tui_options *options, enum graphics graphics,
                                   struct cause *cause)
{
    enum status status =
        term_open(&(struct term_options){graphics, options->mouse}, &loop->term, cause);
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
        explorer_init(&loop->explorer, knowledge, options, term_traits(loop->term),
                      clock_seconds());
        run(loop);
        worker_stop(loop->worker);
        display_free(&loop->display);
        explorer_free(&loop->explorer);
    }
    /* The shell is to see what ended the program. */
    const int ending_signal = term_close(loop->term);
    if (ending_signal) {
        signal(ending_signal, SIG_DFL);
        raise(ending_signal);
    }
    return status;
}

static enum status read_graphics(const char *name, enum graphics *graphics, struct cause *cause)
{
    static const char *const names[] = {[GRAPHICS_AUTO] = "auto",
                                        [GRAPHICS_NONE] = "none",
                                        [GRAPHICS_KITTY] = "kitty",
                                        [GRAPHICS_SIXEL] = "sixel"};
    for (*graphics = GRAPHICS_AUTO; *graphics < COUNT_OF(names); ++*graphics)
        if (!name || strcmp(name, names[*graphics]) == 0)
            return STATUS_OK;
    return failure(cause, STATUS_INVALID, "--graphics: '%s' is not auto, kitty, sixel or none",
                   name);
}

enum status tui_run(const struct tui_options *options, struct cause *cause)
{
    enum graphics graphics;
    struct knowledge knowledge;
    enum status status = read_graphics(options->graphics, &graphics, cause);
    if (status == STATUS_OK)
        status = knowledge_open(&knowledge, options->budget, options->threads,
                                options->screen == OPEN_PLAY ? &options->bar : NULL, cause);
    if (status != STATUS_OK)
        return status;

    status = explorer_prepare(&knowledge, options, cause);
    if (status == STATUS_OK) {
        struct loop loop = {.budget = options->budget};
        status = run_on_terminal(&loop, &knowledge, options, graphics, cause);
    }
    knowledge_free(&knowledge);
    return status;
}
