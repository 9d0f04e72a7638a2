/* A PNG that a command has written, read back. Only in a build with cairo. */
#ifndef CHOMP3_TESTS_CLI_COMMANDS_PNG_FILE_H
#define CHOMP3_TESTS_CLI_COMMANDS_PNG_FILE_H

#include <cairo.h>
#include <string.h>

#include "support/colours.h"
#include "support/test.h"

static inline struct rgb png_file_colour(const void *picture, int x, int y)
{
    cairo_surface_t *png = (cairo_surface_t *)picture;
    const ptrdiff_t stride = cairo_image_surface_get_stride(png);
    uint32_t pixel;
    memcpy(&pixel, cairo_image_surface_get_data(png) + y * stride + (ptrdiff_t)4 * x, sizeof pixel);
    return (struct rgb){(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel};
}

static inline struct viewed png_file_read(const char *path)
{
    cairo_surface_t *png = cairo_image_surface_create_from_png(path);
    ck_assert_int_eq(cairo_surface_status(png), CAIRO_STATUS_SUCCESS);
    return (struct viewed){cairo_image_surface_get_width(png), cairo_image_surface_get_height(png),
                           png_file_colour, png};
}

static inline void png_file_free(struct viewed viewed)
{
    cairo_surface_destroy((cairo_surface_t *)viewed.picture);
}

/* Round the pixels that are not the colour of the page. */
static inline struct box png_file_extent(struct viewed viewed)
{
    const struct rgb page = viewed.colour_at(viewed.picture, 0, 0);
    struct box box = {viewed.width, viewed.height, 0, 0};
    for (int y = 0; y < viewed.height; y++)
        for (int x = 0; x < viewed.width; x++)
            if (colour_gap(viewed.colour_at(viewed.picture, x, y), page) > 20)
                box = (struct box){fmin(box.left, x), fmin(box.top, y), fmax(box.right, x + 1),
                                   fmax(box.bottom, y + 1)};
    return box;
}

#endif
