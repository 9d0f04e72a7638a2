/* A picture of at most 256 colours, in memory. */
#ifndef CHOMP3_GFX_IMAGE_H
#define CHOMP3_GFX_IMAGE_H

#include <stddef.h>
#include <stdint.h>

#include "base/status.h"

enum { IMAGE_MAX_COLOURS = 256 };

struct rgb {
    uint8_t red, green, blue;
};

/* 0xRRGGBB: equal for equal colours, and a key to sort them by. */
static inline uint32_t rgb_packed(struct rgb colour)
{
    return (uint32_t)colour.red << 16 | (uint32_t)colour.green << 8 | colour.blue;
}

/* {0} is empty. */
struct image {
    int width, height;
    uint8_t *pixels; /* indices into the palette, row by row from the top */
    int colours;
    struct rgb palette[IMAGE_MAX_COLOURS];
};

/* Gives the image this size, all in colour 0, and keeps its palette. Failure changes nothing. */
enum status image_reset(struct image *image, int width, int height);
void image_free(struct image *image);

static inline uint8_t *image_row(const struct image *image, int y)
{
    return image->pixels + (size_t)y * (size_t)image->width;
}

enum { PICTURE_MAX_SPRITES = 38 };

/* A small image laid over a large one, whose palette it shares. Its colour 0 is transparent. */
struct sprite {
    int x, y; /* of its top left pixel in the large image; it may stick out */
    struct image image;
};

/* An image that seldom changes, under sprites that often move. They are kept apart so that only
 * the sprites need be sent again. {0} is empty. */
struct picture {
    struct image base;
    uint64_t edition; /* changes whenever the base does */
    struct sprite sprites[PICTURE_MAX_SPRITES];
    size_t sprite_count;
};

void picture_free(struct picture *picture);

#endif
