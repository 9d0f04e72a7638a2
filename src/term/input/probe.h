/* What to ask a terminal, and what its answers add up to. No I/O. */
#ifndef CHOMP3_TERM_INPUT_PROBE_H
#define CHOMP3_TERM_INPUT_PROBE_H

#include "base/buffer.h"
#include "term/common/term_options.h"
#include "term/common/tty.h"
#include "term/input/reply.h"

struct probe {
    struct term_options wanted;
    const char *why_not_ask; /* about pictures; NULL if nothing speaks against them */
    bool kitty, sixel, synchronized, light_background;
    struct reply cell_size, window_size, sixel_size, sixel_colours; /* all 0 until answered */
};

/* STATUS_INVALID if this build lacks the protocol wanted. `type` is the value of TERM. */
enum status probe_start(struct probe *probe, const struct term_options *wanted, const char *type,
                        struct cause *cause);

/* Everything, or only what a resize may have changed. A DA1 query should follow. */
void probe_ask_all(const struct probe *probe, struct buffer *out);
void probe_ask_sizes(const struct probe *probe, struct buffer *out);

void probe_hear(struct probe *probe, const struct reply *reply);

/* Sets the background and all that concerns pictures, from the answers and the rest of `traits`. */
void probe_conclude(const struct probe *probe, struct tty_size size, struct traits *traits);

#endif
