/* term_diagnose(): what a terminal answered and what was chosen, as text for a bug report. */
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/integer.h"
#include "base/text.h"
#include "term/input/choice.h"
#include "term/takeover.h"
#include "term/term.h"

#define LABEL "  %-20s"

/* In seconds. */
static const double tmux_patience = 3;

static void write_text(const char *label, const char *text, struct buffer *out)
{
    char safe[200];
    text_escape(safe, sizeof safe, text, strlen(text));
    buffer_printf(out, LABEL "%s\n", label, safe);
}

/* Only the presence of the last few matters, and their values are nobody's business. */
static void write_environment(const struct term *term, struct buffer *out)
{
    static const struct {
        const char *name;
        bool is_private;
    } variables[] = {{"TERM", false},     {"TERM_PROGRAM", false}, {"LC_ALL", false},
                     {"LC_CTYPE", false}, {"LANG", false},         {"NO_COLOR", false},
                     {"ESCDELAY", false}, {"TMUX", true},          {"STY", true},
                     {"ZELLIJ", true},    {"SSH_CONNECTION", true}};
    buffer_printf(out, "\nThe environment\n");
    for (size_t at = 0; at < COUNT_OF(variables); at++) {
        const char *value = getenv(variables[at].name);
        if (value)
            write_text(variables[at].name, variables[at].is_private ? "set" : value, out);
    }
    write_text("encoding", nl_langinfo(CODESET), out);
    buffer_printf(out, LABEL "%dx%d cells, %dx%d pixels\n", "device", term->size.columns,
                  term->size.rows, term->size.width, term->size.height);
}

static void write_answers(const struct buffer *transcript, struct buffer *out)
{
    static const char *const labels[] = {
        [REPLY_OTHER] = "not understood",        [REPLY_ATTRIBUTES] = "attributes",
        [REPLY_KITTY] = "kitty graphics",        [REPLY_SYNCHRONIZED] = "whole frames",
        [REPLY_BACKGROUND] = "background",       [REPLY_CELL_SIZE] = "cell size",
        [REPLY_WINDOW_SIZE] = "window size",     [REPLY_SIXEL_SIZE] = "largest sixel",
        [REPLY_SIXEL_COLOURS] = "sixel colours", [REPLY_NAME] = "name",
        [REPLY_CURSOR] = "width of glyphs"};
    buffer_printf(out, "\nThe terminal's answers\n");
    for (enum reply_kind kind = COUNT_OF(labels); kind-- > 0;) {
        const size_t before = out->length;
        for (size_t at = 0; at < transcript->length; at += strlen(transcript->bytes + at) + 1) {
            const char *reply = transcript->bytes + at;
            if (reply_parse(reply, strlen(reply)).kind == kind)
                write_text(labels[kind], reply, out);
        }
        if (out->length == before && kind != REPLY_OTHER)
            write_text(labels[kind], "none", out);
    }
}

static void write_tmux(const struct tmux_view *view, struct buffer *out)
{
    static const char *const states[] = {[TMUX_OUT_OF_REACH] = "cannot be asked",
                                         [TMUX_NOT_YET_ASKED] = "did not answer",
                                         [TMUX_NO_PASSTHROUGH] = "allow-passthrough is off",
                                         [TMUX_DETACHED] = "detached",
                                         [TMUX_HIDDEN] = "this pane is hidden",
                                         [TMUX_BEHIND] = "is behind",
                                         [TMUX_SHOWN] = "allow-passthrough is on"};
    write_text("tmux", states[view->state], out);
    if (view->state == TMUX_SHOWN)
        buffer_printf(out, LABEL "%s, %dx%d cells, %dx%d pixels\n", "outside it",
                      view->name[0] ? view->name : "no name", view->size.columns, view->size.rows,
                      view->size.width, view->size.height);
}

static void write_choices(const struct term *term, struct buffer *out)
{
    static const char *const hosts[] = {[HOST_TERMINAL] = "none",
                                        [HOST_CONSOLE] = "none",
                                        [HOST_TMUX] = "tmux",
                                        [HOST_SCREEN] = "GNU screen",
                                        [HOST_ZELLIJ] = "Zellij"};
    static const char *const depths[] = {
        [COLOURS_NONE] = "none", [COLOURS_8] = "8", [COLOURS_256] = "256"};
    const struct traits *traits = &term->traits;
    buffer_printf(out, "\nChosen\n");
    write_text("multiplexer", hosts[term->probe.host], out);
    write_text("description", text_screen_type(term->presenter.screen), out);
    write_text("colours", depths[traits->depth], out);
    write_text("background", traits->light_background ? "light" : "dark", out);
    write_text("glyphs",
               traits->utf8              ? "Unicode"
               : term->probe.wide_glyphs ? "ASCII, since others take two cells"
                                         : "ASCII, since the locale is not UTF-8",
               out);
    buffer_printf(out, LABEL "%.0f ms\n", "wait after ESC", term->flow.patience.escape * 1000);
    if (traits->graphics == GRAPHICS_NONE)
        buffer_printf(out, LABEL "none: %s\n", "graphics", traits->why_no_graphics);
    else
        buffer_printf(out, LABEL "%s, in cells of %dx%d and %d colours\n", "graphics",
                      graphics_name(traits->graphics), traits->cell_width, traits->cell_height,
                      traits->picture_colours);
}

static void await_answers(struct term *term)
{
    takeover_await_replies(term);
    const double give_up = clock_seconds() + tmux_patience + term->flow.patience.least;
    takeover_hear_tmux(term);
    /* What is asked through tmux is answered after tmux's own receipt, or never. */
    while ((term->probe.tmux.state == TMUX_NOT_YET_ASKED ||
            (term->has_asked_through_tmux && !term->probe.kitty)) &&
           clock_seconds() < give_up && !takeover_must_end()) {
        term_wait(term, give_up - clock_seconds());
        for (struct event event; term_next_event(term, &event);)
            continue;
    }
    choice_make(&term->probe, term->size, &term->traits);
}

enum status term_diagnose(const struct term_options *options, struct buffer *report,
                          struct cause *cause)
{
    const int output = tty_borrow_output();
    struct buffer transcript = {0};
    struct term *term;
    const enum status status = term_open(options, &term, cause);
    if (status == STATUS_OK) {
        term->input.transcript = &transcript;
        await_answers(term);
        buffer_printf(report, "%s\n", PACKAGE_STRING);
        write_environment(term, report);
        write_answers(&transcript, report);
        if (term->probe.host == HOST_TMUX && options->graphics != GRAPHICS_NONE)
            write_tmux(&term->probe.tmux, report);
        write_choices(term, report);
        term_close(term);
    }
    tty_return_output(output);
    const bool has_failed = transcript.failed || report->failed;
    buffer_free(&transcript);
    if (has_failed)
        return failure_no_memory(cause);
    return status;
}
