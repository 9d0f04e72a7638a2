/* The commands of the kitty graphics protocol, as they go to a terminal or through tmux. */
#ifndef CHOMP3_TERM_PIXELS_KITTY_COMMAND_H
#define CHOMP3_TERM_PIXELS_KITTY_COMMAND_H

#include "base/buffer.h"
#include "gfx/image.h"

enum kitty_route { KITTY_DIRECT, KITTY_THROUGH_TMUX };

/* `keys` say what to do with the image, as in "a=t,i=1". `transparent` is as for encode_png(). */
enum status kitty_transmit(enum kitty_route route, const char *keys, const struct image *image,
                           bool transparent, struct buffer *out);

/* With all its placements. */
void kitty_delete(enum kitty_route route, uint32_t id, struct buffer *out);

#endif
