#include "term/pixels/encode.h"

#ifdef HAVE_LIBSIXEL

#undef PACKAGE_VERSION /* sixel.h has its own */
#include <sixel.h>
#include <string.h>

/* In place of the start that libsixel writes. The 1 leaves alone the pixels that are not set, such
 * as the rest of the last band of six. */
#define SIXEL_START "\033P0;1q"

/* NOLINTNEXTLINE(readability-non-const-parameter): libsixel dictates the type. */
static int append(char *bytes, int length, void *out)
{
    buffer_append(out, bytes, (size_t)length);
    return length;
}

static bool write_image(const struct image *image, bool transparent, sixel_dither_t *dither,
                        sixel_output_t *output)
{
    unsigned char palette[IMAGE_MAX_COLOURS][3] = {{0}};
    for (int at = 0; at < image->colours; at++) {
        const struct rgb colour = image->palette[at];
        memcpy(palette[at], (unsigned char[]){colour.red, colour.green, colour.blue}, 3);
    }
    sixel_dither_set_palette(dither, palette[0]);
    sixel_dither_set_pixelformat(dither, SIXEL_PIXELFORMAT_PAL8);
    /* This fills each band first, and paints over that. */
    if (!transparent)
        sixel_output_set_encode_policy(output, SIXEL_ENCODEPOLICY_SIZE);
    /* libsixel skips pixels past the palette. Its own transparent colour would lose a column. */
    return SIXEL_SUCCEEDED(
        sixel_encode(image->pixels, image->width, image->height, 1, dither, output));
}

enum status encode_sixel(const struct image *image, bool transparent, struct buffer *out)
{
    sixel_dither_t *dither = NULL;
    sixel_output_t *output = NULL;
    struct buffer sequence = {0};
    const bool written = SIXEL_SUCCEEDED(sixel_dither_new(&dither, image->colours, NULL)) &&
                         SIXEL_SUCCEEDED(sixel_output_new(&output, append, &sequence, NULL)) &&
                         write_image(image, transparent, dither, output) && !sequence.failed;
    if (written)
        buffer_printf(out, SIXEL_START "%s", strchr(sequence.bytes, 'q') + 1);
    buffer_free(&sequence);
    if (output)
        sixel_output_unref(output);
    if (dither)
        sixel_dither_unref(dither);
    return written && !out->failed ? STATUS_OK : STATUS_NO_MEMORY;
}

#else

enum status encode_sixel(const struct image *image, bool transparent, struct buffer *out)
{
    (void)image;
    (void)transparent;
    (void)out;
    return STATUS_UNSUPPORTED;
}

#endif
