/* Paints smooth-edged shapes into an indexed image, with the colours that its palette has. */
#ifndef CHOMP3_GFX_PAINTER_H
#define CHOMP3_GFX_PAINTER_H

#include "gfx/easel.h"

enum { PAINTER_MEMO_BITS = 12 };

/* Start one as {.image = image}. The palette must not change while it is in use. */
struct painter {
    struct image *image;
    /* A cache of searches for the nearest colour. */
    uint32_t keys[1 << PAINTER_MEMO_BITS];
    uint8_t indices[1 << PAINTER_MEMO_BITS];
};

/* Adds a colour to the palette, unless it is there or the palette has `limit` colours. */
void palette_add(struct image *image, struct rgb colour, int limit);

/* Adds the tints that smooth the edge of each colour against colour 0, as far as `limit`. */
void palette_add_tints(struct image *image, int limit);

/* The nearest colour of the palette. */
uint8_t painter_index(struct painter *painter, struct rgb colour);

/* Covers `share` of a pixel, from 0 to 1, with the palette's colour `ink`. */
void painter_cover(struct painter *painter, uint8_t *pixel, uint8_t ink, double share);

/* It has dots, lines, and filled boxes of whole pixels. */
struct easel painter_easel(struct painter *painter);

#endif
