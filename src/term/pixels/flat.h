/* A picture with its sprites painted into it, for the protocols that have no layers; and the cells
 * of it that must be sent. Cells and pixels count from the corner of the inset. */
#ifndef CHOMP3_TERM_PIXELS_FLAT_H
#define CHOMP3_TERM_PIXELS_FLAT_H

#include "term/pixels/inset.h"

/* {0} is empty. */
struct flat {
    struct image pixels;
    struct grid glyphs; /* of the inset's area */
    uint64_t edition;
};

enum status flat_compose(const struct inset *inset, const struct picture *picture,
                         const struct grid *grid, struct flat *flat);
void flat_free(struct flat *flat);

bool flat_has_base_of(const struct flat *a, const struct flat *b);

/* `other` must be no smaller than the flat picture. */
bool flat_differs(const struct flat *flat, const struct image *other, const struct inset *inset,
                  struct rect cells);

enum { DAMAGE_MAX_RECTS = 2 * PICTURE_MAX_SPRITES };

/* Rectangles of cells, none of which touches another. {0} is none. */
struct damage {
    struct rect rects[DAMAGE_MAX_RECTS];
    int count;
};

/* Each rectangle pays for a palette, so the cell joins those that it touches. */
void damage_add(struct damage *damage, int x, int y);

#endif
