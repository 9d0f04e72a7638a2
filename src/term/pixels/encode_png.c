#include "term/pixels/encode.h"

#ifdef HAVE_LIBPNG

#include <png.h>

/* Higher levels save few bytes for much more time. */
enum { COMPRESSION_LEVEL = 4 };

static void append(png_structp png, png_bytep bytes, size_t length)
{
    buffer_append(png_get_io_ptr(png), bytes, length);
}

static void flush(png_structp png)
{
    (void)png;
}

/* libpng's own handlers would print. */
static void on_error(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

static void write_image(png_structp png, png_infop info, const struct image *image,
                        bool transparent)
{
    png_color palette[IMAGE_MAX_COLOURS] = {{0}};
    png_byte opacity[IMAGE_MAX_COLOURS] = {0};
    for (int at = 0; at < image->colours; at++) {
        const struct rgb colour = image->palette[at];
        palette[at] = (png_color){colour.red, colour.green, colour.blue};
        opacity[at] = UINT8_MAX;
    }
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, palette, image->colours + transparent);
    if (transparent)
        png_set_tRNS(png, info, opacity, image->colours + 1, NULL);
    png_set_compression_level(png, COMPRESSION_LEVEL);
    png_write_info(png, info);
    for (int y = 0; y < image->height; y++)
        png_write_row(png, image_row(image, y));
    png_write_end(png, NULL);
}

static bool try_to_write(png_structp png, png_infop info, const struct image *image,
                         bool transparent)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    write_image(png, info, image, transparent);
    return true;
}

enum status encode_png(const struct image *image, bool transparent, struct buffer *out)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, append, flush);
    const bool written = info && try_to_write(png, info, image, transparent);
    png_destroy_write_struct(&png, &info);
    return written && !out->failed ? STATUS_OK : STATUS_NO_MEMORY;
}

#else

enum status encode_png(const struct image *image, bool transparent, struct buffer *out)
{
    (void)image;
    (void)transparent;
    (void)out;
    return STATUS_UNSUPPORTED;
}

#endif
