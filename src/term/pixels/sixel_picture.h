/* A picture in sixel, which has no layers: sprites are painted into the base, the cells that have
 * changed are sent as patches, and the glyphs that a patch covers are written again. */
#ifndef CHOMP3_TERM_PIXELS_SIXEL_PICTURE_H
#define CHOMP3_TERM_PIXELS_SIXEL_PICTURE_H

#include "term/pixels/flat.h"

/* What the terminal shows. {0} is nothing. */
struct patches {
    struct flat flat;
    int images; /* sent so far */
};

struct patch_limit {
    int width, height; /* of the largest image that the terminal takes; 0 where it has not said */
    /* What a patch leaves clear stays, so it can be half the bytes. Many terminals erase it. */
    bool blends;
};

/* Appends what brings the terminal up to date, which moves its cursor and sets its colours. The
 * inset must be the same as last time, and lie within the grid. After a failure, start afresh. */
enum status patches_update(struct patches *shown, const struct inset *inset,
                           struct patch_limit limit, const struct picture *picture,
                           const struct grid *grid, struct buffer *out);

/* Makes the next update send the whole picture, and count its images from 0. */
void patches_start_over(struct patches *shown);
void patches_free(struct patches *shown);

#endif
