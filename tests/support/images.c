#include "support/images.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#ifdef HAVE_LIBPNG
#include <png.h>
#endif
#ifdef HAVE_LIBSIXEL
#undef PACKAGE_VERSION /* sixel.h has its own */
#include <sixel.h>
#endif

#include "support/test.h"

enum { MAX_CHUNK = 4096, OPAQUE = 255, SIXEL_ERROR = 3 };

bool images_supported(enum graphics protocol)
{
    bool known[GRAPHICS_SIXEL + 1] = {false};
#ifdef HAVE_LIBPNG
    known[GRAPHICS_KITTY] = true;
#endif
#ifdef HAVE_LIBSIXEL
    known[GRAPHICS_SIXEL] = true;
#endif
    return known[protocol];
}

static struct bitmap bitmap_new(int width, int height)
{
    struct rgba *pixels = calloc((size_t)width * (size_t)height + 1, sizeof *pixels);
    require(pixels, "out of memory");
    return (struct bitmap){{0, 0, width, height}, pixels};
}

static void bitmap_free(struct bitmap *bitmap)
{
    free(bitmap->pixels);
    *bitmap = (struct bitmap){0};
}

/* NULL outside the bitmap. */
static struct rgba *bitmap_at(const struct bitmap *bitmap, int x, int y)
{
    const struct rect extent = bitmap->extent;
    if (!rect_contains(extent, x, y))
        return NULL;
    return &bitmap->pixels[(y - extent.y) * extent.width + (x - extent.x)];
}

static void paint(struct bitmap onto, struct bitmap from)
{
    const struct rect part = rect_overlap(onto.extent, from.extent);
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++)
            if (bitmap_at(&from, x, y)->alpha)
                *bitmap_at(&onto, x, y) = *bitmap_at(&from, x, y);
}

void images_resize(struct images *images, int width, int height)
{
    struct bitmap resized = bitmap_new(width, height);
    paint(resized, images->painted);
    bitmap_free(&images->painted);
    images->painted = resized;
}

void images_free(struct images *images)
{
    images_delete_kitty(images);
    bitmap_free(&images->painted);
    buffer_free(&images->keys);
    buffer_free(&images->payload);
}

void images_delete_kitty(struct images *images)
{
    for (int id = 0; id < IMAGES_MAX_ID; id++)
        bitmap_free(&images->stored[id]);
    images->placement_count = 0;
}

/* What follows "key=", or "0". */
static const char *value_of(const char *keys, char key)
{
    for (const char *at = keys; *at != '\0' && *at != ';'; at++)
        if (at[0] == key && at[1] == '=')
            return at + 2;
    return "0";
}

static long number_of(const char *keys, char key)
{
    return strtol(value_of(keys, key), NULL, 10);
}

static void decode_base64(const char *text, struct buffer *out)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    require(strlen(text) <= MAX_CHUNK && strlen(text) % 4 == 0, "a chunk of %zu", strlen(text));
    unsigned bits = 0, count = 0;
    for (; *text != '\0' && *text != '='; text++) {
        const char *digit = strchr(digits, *text);
        require(digit, "'%c' is not base64", *text);
        bits = (bits << 6 | (unsigned)(digit - digits)) & 0xFFFF;
        count += 6;
        if (count >= 8) {
            count -= 8;
            buffer_append(out, &(uint8_t){(uint8_t)(bits >> count)}, 1);
        }
    }
}

static struct bitmap decode_png(const struct buffer *file)
{
    struct bitmap bitmap = {0};
#ifdef HAVE_LIBPNG
    png_image png = {.version = PNG_IMAGE_VERSION};
    require(png_image_begin_read_from_memory(&png, file->bytes, file->length), "%s", png.message);
    png.format = PNG_FORMAT_RGBA;
    bitmap = bitmap_new((int)png.width, (int)png.height);
    require(png_image_finish_read(&png, NULL, bitmap.pixels, 0, NULL), "%s", png.message);
#endif
    require(bitmap.pixels, "a PNG of %zu bytes, from a build without libpng", file->length);
    return bitmap;
}

/* `number` 0 stands for all. */
static void remove_placements(struct images *images, long id, long number)
{
    for (int at = images->placement_count; at-- > 0;)
        if (images->placements[at].id == id && (!number || images->placements[at].number == number))
            images->placements[at] = images->placements[--images->placement_count];
}

static void place(struct images *images, const char *keys, int x, int y)
{
    const long id = number_of(keys, 'i'), number = number_of(keys, 'p');
    const struct rect whole = images->stored[id].extent;
    struct rect part = {(int)number_of(keys, 'x'), (int)number_of(keys, 'y'),
                        (int)number_of(keys, 'w'), (int)number_of(keys, 'h')};
    part = part.width ? part : whole;
    if (number)
        remove_placements(images, id, number);
    require(whole.width > 0 && rect_equal(rect_overlap(part, whole), part) &&
                number_of(keys, 'C') == 1 && images->placement_count < IMAGES_MAX_PLACEMENTS,
            "cannot place an image with: %s", keys);
    images->placements[images->placement_count++] = (struct placement){
        id,
        number,
        number_of(keys, 'z'),
        {x + (int)number_of(keys, 'X'), y + (int)number_of(keys, 'Y'), part.width, part.height},
        part.x,
        part.y};
}

static void obey_kitty(struct images *images, const char *keys, int x, int y)
{
    const char action = *value_of(keys, 'a'), deletion = *value_of(keys, 'd');
    const long id = number_of(keys, 'i');
    require(id >= 0 && id < IMAGES_MAX_ID && number_of(keys, 'q') == 2, "bad keys: %s", keys);
    if (action == 'p') {
        place(images, keys, x, y);
    } else if (action == 't' && number_of(keys, 'f') == 100) {
        remove_placements(images, id, 0);
        bitmap_free(&images->stored[id]);
        images->stored[id] = decode_png(&images->payload);
    } else if (action == 'd' && deletion == 'A') {
        images_delete_kitty(images);
    } else {
        require(action == 'd' && (deletion == 'i' || deletion == 'I'), "bad keys: %s", keys);
        remove_placements(images, id, 0);
        if (deletion == 'I')
            bitmap_free(&images->stored[id]);
    }
}

void images_kitty(struct images *images, const char *command, int x, int y)
{
    const size_t keys_length = strcspn(command, ";");
    if (images->keys.length == 0)
        buffer_append(&images->keys, command, keys_length);
    if (command[keys_length] == ';')
        decode_base64(command + keys_length + 1, &images->payload);
    if (number_of(command, 'm') == 1)
        return;
    obey_kitty(images, buffer_text(&images->keys), x, y);
    buffer_clear(&images->keys);
    buffer_clear(&images->payload);
}

static struct bitmap decode_sixel(const struct buffer *sequence, int most_colours)
{
    struct bitmap bitmap = {0};
#ifdef HAVE_LIBSIXEL
    unsigned char *pixels, *palette;
    int width, height, colours;
    require(
        SIXEL_SUCCEEDED(sixel_decode_raw((unsigned char *)sequence->bytes, (int)sequence->length,
                                         &pixels, &width, &height, &palette, &colours, NULL)),
        "libsixel cannot read the image");
    /* libsixel gives colour 255 to the pixels that were never set. */
    const bool defines_255 = strstr(sequence->bytes, "#255;") != NULL;
    bitmap = bitmap_new(width, height);
    for (int at = 0; at < width * height; at++) {
        if (pixels[at] == UINT8_MAX && !defines_255)
            continue;
        require(pixels[at] < most_colours, "colour %d is out of range", pixels[at]);
        const unsigned char *colour = &palette[(size_t)3 * pixels[at]];
        bitmap.pixels[at] = (struct rgba){colour[0], colour[1], colour[2], OPAQUE};
    }
    free(pixels);
    free(palette);
#endif
    require(bitmap.pixels, "%zu bytes of sixel for %d colours, from a build without libsixel",
            sequence->length, most_colours);
    return bitmap;
}

struct rect images_sixel(struct images *images, const struct buffer *sequence, int colours, int x,
                         int y)
{
    struct bitmap image = decode_sixel(sequence, colours);
    image.extent.x = x;
    image.extent.y = y;
    const struct rect extent = image.extent;
    paint(images->painted, image);
    bitmap_free(&image);
    return extent;
}

void images_erase(struct images *images, struct rect part)
{
    part = rect_overlap(part, images->painted.extent);
    for (int y = part.y; part.width > 0 && y < part.y + part.height; y++)
        memset(bitmap_at(&images->painted, part.x, y), 0, (size_t)part.width * sizeof(struct rgba));
}

bool images_pixel(const struct images *images, int x, int y, struct rgb *colour)
{
    const struct rgba *top = bitmap_at(&images->painted, x, y);
    long top_depth = LONG_MIN;
    for (int at = 0; at < images->placement_count; at++) {
        const struct placement *placement = &images->placements[at];
        if (!rect_contains(placement->extent, x, y) || placement->depth < top_depth)
            continue;
        const struct rgba *pixel =
            bitmap_at(&images->stored[placement->id], placement->x + x - placement->extent.x,
                      placement->y + y - placement->extent.y);
        if (pixel->alpha) {
            top = pixel;
            top_depth = placement->depth;
        }
    }
    if (!top || !top->alpha)
        return false;
    *colour = (struct rgb){top->red, top->green, top->blue};
    return true;
}

bool images_are_gone(const struct images *images)
{
    for (int id = 0; id < IMAGES_MAX_ID; id++)
        if (images->stored[id].pixels)
            return false;
    for (int at = 0; at < images->painted.extent.width * images->painted.extent.height; at++)
        if (images->painted.pixels[at].alpha)
            return false;
    return true;
}

bool images_colours_match(struct rgb a, struct rgb b)
{
    return abs(a.red - b.red) <= SIXEL_ERROR && abs(a.green - b.green) <= SIXEL_ERROR &&
           abs(a.blue - b.blue) <= SIXEL_ERROR;
}
