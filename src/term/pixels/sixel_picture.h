/* A picture in sixel, which has no layers: sprites are painted into the base, the cells that have
 * changed are sent as patches, and the glyphs that a patch covers are written again. */
#ifndef CHOMP3_TERM_PIXELS_SIXEL_PICTURE_H
#define CHOMP3_TERM_PIXELS_SIXEL_PICTURE_H

#include "base/buffer.h"
#include "gfx/grid.h"
#include "term/pixels/inset.h"

/* What the terminal shows. {0} is nothing. */
struct patches {
    struct image pixels;
    struct grid glyphs; /* of the inset's area */
    uint64_t edition;
};

/* The largest image that the terminal takes, in pixels; 0 where it has not said. */
struct patch_limit {
    int width, height;
};

/* Appends what brings the terminal up to date, which moves its cursor and sets its colours. The
 * inset must be the same as last time, and lie within the grid. After a failure, start afresh. */
enum status patches_update(struct patches *shown, const struct inset *inset,
                           struct patch_limit limit, const struct picture *picture,
                           const struct grid *grid, struct buffer *out);
void patches_free(struct patches *shown);

#endif
