#include "gfx/image.h"

#include <stdlib.h>

enum status image_reset(struct image *image, int width, int height)
{
    /* One more, so that an image of no pixels is not taken for a failure. */
    uint8_t *pixels = calloc((size_t)width * (size_t)height + 1, 1);
    if (!pixels)
        return STATUS_NO_MEMORY;
    free(image->pixels);
    image->pixels = pixels;
    image->width = width;
    image->height = height;
    return STATUS_OK;
}

void image_free(struct image *image)
{
    free(image->pixels);
    *image = (struct image){0};
}

void picture_free(struct picture *picture)
{
    image_free(&picture->base);
    for (size_t at = 0; at < PICTURE_MAX_SPRITES; at++)
        image_free(&picture->sprites[at].image);
    picture->sprite_count = 0;
}
