/* Styles as SGR sequences, in few bytes. */
#ifndef CHOMP3_TERM_COMMON_SGR_H
#define CHOMP3_TERM_COMMON_SGR_H

#include "base/buffer.h"
#include "gfx/grid.h"

static const struct style plain_style = {.foreground = COLOUR_DEFAULT,
                                         .background = COLOUR_DEFAULT};

/* Appends what leads from one style to another. `from` is NULL if it is unknown. */
void sgr_change(const struct style *from, struct style to, struct buffer *out);

/* Curses restates both colours at every change, also for a blank, which is over half of all that
 * it writes. This copies its output, which must start from the plain style and use no more than a
 * `struct style` holds, with each change made only if and when it shows. */
void sgr_shorten(const struct buffer *in, struct buffer *out);

#endif
