/* A picture in the kitty graphics protocol: the base and each sprite is an image of its own, and
 * keeps clear of the cells that have glyphs. (Images can lie beneath text, but kitty 0.26 may then
 * smear coloured backgrounds.) */
#ifndef CHOMP3_TERM_PIXELS_KITTY_H
#define CHOMP3_TERM_PIXELS_KITTY_H

#include "base/buffer.h"
#include "term/pixels/inset.h"

#define KITTY_DELETE_ALL "\033_Ga=d,d=A,q=2\033\\"

/* What the terminal holds. {0} is nothing. */
struct kitty {
    int base_id;    /* 0 if there is no base */
    int base_parts; /* its placements */
    uint64_t edition;
    struct grid glyphs;                         /* of the inset's area */
    struct sprite sprites[PICTURE_MAX_SPRITES]; /* as cut; no pixels where there is none */
};

/* Appends what brings the terminal up to date, which moves its cursor. The inset must be the same
 * as last time, and lie within the grid. After a failure, delete all images and start afresh. */
enum status kitty_update(struct kitty *kitty, const struct inset *inset,
                         const struct picture *picture, const struct grid *grid,
                         struct buffer *out);
void kitty_free(struct kitty *kitty);

#endif
