/* Writing frames: cells through curses, and a picture among them in any protocol. */
#ifndef CHOMP3_TERM_PRESENTER_H
#define CHOMP3_TERM_PRESENTER_H

#include "term/common/event.h"
#include "term/pixels/kitty.h"
#include "term/pixels/placeholders.h"
#include "term/pixels/sixel_picture.h"
#include "term/text_screen.h"

struct frame {
    const struct grid *grid;
    const struct picture *picture; /* or NULL */
    struct rect area;
    struct patch_limit sixel_limit;
    bool
        keeps_few_images; /* the terminal may be xterm, which repaints from its last sixel images */
    bool through_tmux;
    bool synchronized; /* the terminal can hold a frame back until it is whole */
};

enum method { METHOD_NONE, METHOD_KITTY, METHOD_PLACEHOLDERS, METHOD_SIXEL };

/* Set `screen` and the pane of `placeholders`, and leave the rest 0. */
struct presenter {
    struct text_screen *screen;
    enum method method; /* of the picture on show */
    struct inset inset;
    struct kitty kitty;
    struct placeholders placeholders;
    struct patches patches;
    bool is_fragile; /* the picture is right, but would not outlast a repaint of the window */
    struct buffer cells, picture; /* the bytes of the last frame */
};

struct frame_cost {
    size_t bytes;
    bool has_picture;
};

/* Sends nothing if nothing has changed. */
struct frame_cost presenter_show(struct presenter *presenter, const struct frame *frame,
                                 const struct traits *traits);

/* Makes the next frame send a fragile picture again, with no clearing of the screen. */
void presenter_renew(struct presenter *presenter);

/* Frees all that is kept of the last frame, here and in the terminal. The next one starts from a
 * clear screen. */
void presenter_forget(struct presenter *presenter);

#endif
