/* What to ask a terminal, and what it has answered. No I/O. */
#ifndef CHOMP3_TERM_INPUT_PROBE_H
#define CHOMP3_TERM_INPUT_PROBE_H

#include "term/common/term_options.h"
#include "term/input/tmux_view.h"

/* What it is that answers. A multiplexer answers for itself, not for the terminal outside it. */
enum host { HOST_TERMINAL, HOST_CONSOLE, HOST_TMUX, HOST_SCREEN, HOST_ZELLIJ };

struct probe {
    struct term_options wanted;
    bool utf8_locale;
    enum host host;

    char name[REPLY_NAME_SIZE];
    bool kitty, sixel, synchronized, light_background, wide_glyphs;
    struct reply cell_size, window_size, sixel_size, sixel_colours; /* all 0 until answered */
    struct tmux_view tmux;
};

/* `type` is the value of TERM. */
struct probe probe_of(const struct term_options *wanted, const char *type, bool utf8_locale);

/* Everything, which leaves marks on the screen; or only what a resize may have changed. A DA1 query
 * should follow. */
void probe_ask_all(const struct probe *probe, struct buffer *out);
void probe_ask_sizes(const struct probe *probe, struct buffer *out);

/* Whether kitty graphics reach the terminal outside tmux. Its answer goes to the active pane. */
void probe_ask_through_tmux(const struct probe *probe, struct buffer *out);

void probe_hear(struct probe *probe, const struct reply *reply);

/* By the start of its name, which must be in lower case. */
bool probe_is_called(const struct probe *probe, const char *name);

#endif
