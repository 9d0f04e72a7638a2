/* Writing frames: cells through curses, and a picture among them in either protocol. */
#ifndef CHOMP3_TERM_PRESENTER_H
#define CHOMP3_TERM_PRESENTER_H

#include "term/common/event.h"
#include "term/pixels/kitty.h"
#include "term/pixels/sixel_picture.h"
#include "term/text_screen.h"

struct frame {
    const struct grid *grid;
    const struct picture *picture; /* or NULL */
    struct rect area;
    struct patch_limit sixel_limit;
    bool synchronized; /* the terminal can hold a frame back until it is whole */
};

/* Set `screen`, and leave the rest 0. */
struct presenter {
    struct text_screen *screen;
    enum graphics protocol; /* of the picture on show; neither of the two if there is none */
    struct inset inset;
    struct kitty kitty;
    struct patches patches;
    struct buffer cells, picture; /* the bytes of the last frame */
};

struct frame_cost {
    size_t bytes;
    bool has_picture;
};

/* Sends nothing if nothing has changed. */
struct frame_cost presenter_show(struct presenter *presenter, const struct frame *frame,
                                 const struct traits *traits);

/* Frees all that is kept of the last frame, here and in the terminal. The next one starts from a
 * clear screen. */
void presenter_forget(struct presenter *presenter);

#endif
