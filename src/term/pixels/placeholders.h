/* A picture in kitty graphics under tmux. Its images go through tmux unseen, and text that tmux
 * keeps and moves like any other says which cell shows which part: Unicode placeholders. A cell
 * shows one image only, so those that a sprite touches get a patch of their own. */
#ifndef CHOMP3_TERM_PIXELS_PLACEHOLDERS_H
#define CHOMP3_TERM_PIXELS_PLACEHOLDERS_H

#include "term/pixels/flat.h"

/* A placeholder names its image by its colour, one of 256. */
enum { PLACEHOLDER_COLOURS = 256 };

struct placeholder_image {
    enum { IMAGE_UNUSED, IMAGE_OF_BASE, IMAGE_OF_PATCH } use;
    struct rect cells;
};

/* What the terminal holds. Set `pane`, and leave the rest 0. */
struct placeholders {
    int pane; /* keeps our images apart from those of other panes in the same terminal */
    int last_colour;
    size_t image_bytes; /* of the last update; what tmux must pass on is a little more */
    struct placeholder_image images[PLACEHOLDER_COLOURS];
    struct flat flat;
    struct image colours; /* a pixel for each cell; 0 where it has a glyph */
};

/* Appends what brings the terminal up to date, which moves its cursor and sets its colours. It must
 * follow the glyphs. The inset must be the same as last time, lie within the grid, and be filled by
 * the picture. After a failure, start afresh. */
enum status placeholders_update(struct placeholders *shown, const struct inset *inset,
                                const struct picture *picture, const struct grid *grid,
                                struct buffer *out);

/* Appends what deletes the images, and frees the rest. */
void placeholders_delete(struct placeholders *shown, struct buffer *out);

#endif
