#include "support/figures/read_back.h"

#include <stdlib.h>
#include <string.h>

#include "base/span.h"
#include "support/command.h"
#include "support/test.h"

const char *poppler(const char *command_line)
{
    enum { NOT_FOUND = 127 };
    const struct command *run = RUN_WITH(.program = "/bin/sh", .arguments = {"-c", command_line});
    if (!test_can_run(run->status != NOT_FOUND, "poppler-utils"))
        return NULL;
    command_require(run, 0, NULL);
    return buffer_text(&run->output);
}

#ifdef HAVE_CAIRO

#include <cairo.h>

static void take_bytes(struct span *rest, unsigned char *bytes, size_t length)
{
    require(length <= span_length(*rest), "the file is cut short");
    memcpy(bytes, rest->start, length);
    rest->start += length;
}

static cairo_status_t give_to_cairo(void *rest, unsigned char *bytes, unsigned length)
{
    take_bytes(rest, bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

static struct rgb png_colour_at(const void *picture, int x, int y)
{
    cairo_surface_t *png = (cairo_surface_t *)picture;
    const ptrdiff_t stride = cairo_image_surface_get_stride(png);
    uint32_t pixel;
    memcpy(&pixel, cairo_image_surface_get_data(png) + y * stride + (ptrdiff_t)4 * x, sizeof pixel);
    return (struct rgb){(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel};
}

struct viewed png_read(const char *bytes, size_t length)
{
    cairo_surface_t *png = cairo_image_surface_create_from_png_stream(
        give_to_cairo, &(struct span){bytes, bytes + length});
    ck_assert_int_eq(cairo_surface_status(png), CAIRO_STATUS_SUCCESS);
    return (struct viewed){cairo_image_surface_get_width(png), cairo_image_surface_get_height(png),
                           png_colour_at, png};
}

void png_free_viewed(struct viewed viewed)
{
    cairo_surface_destroy((cairo_surface_t *)viewed.picture);
}

#endif

#ifdef HAVE_GIFLIB

#include <gif_lib.h>

static int give_to_giflib(GifFileType *file, GifByteType *bytes, int length)
{
    take_bytes(file->UserData, bytes, (size_t)length);
    return length;
}

static void paint_frame(GifFileType *file, int index, struct film_frame *frame)
{
    const SavedImage *image = &file->SavedImages[index];
    const GifImageDesc *area = &image->ImageDesc;
    GraphicsControlBlock control;
    ck_assert(DGifSavedExtensionToGCB(file, index, &control) == GIF_OK && area->ColorMap);
    ck_assert(control.DisposalMode == DISPOSE_DO_NOT);
    ck_assert(area->Left + area->Width <= file->SWidth &&
              area->Top + area->Height <= file->SHeight);
    frame->hundredths = control.DelayTime;
    for (int at = 0; at < area->Width * area->Height; at++) {
        const GifColorType colour = area->ColorMap->Colors[image->RasterBits[at]];
        if (image->RasterBits[at] != control.TransparentColor)
            frame->pixels[(area->Top + at / area->Width) * frame->width + area->Left +
                          at % area->Width] = (struct rgb){colour.Red, colour.Green, colour.Blue};
    }
}

struct film film_read(const char *bytes, size_t length)
{
    struct span rest = {bytes, bytes + length};
    GifFileType *file = DGifOpen(&rest, give_to_giflib, &(int){0});
    require(file && DGifSlurp(file) == GIF_OK && file->ImageCount > 0, "not a GIF");
    ck_assert(span_is_empty(rest));
    const ExtensionBlock *first = file->SavedImages[0].ExtensionBlocks;
    const struct film film = {file->SWidth, file->SHeight, file->ImageCount,
                              first && first->Function == APPLICATION_EXT_FUNC_CODE &&
                                  memcmp(first[1].Bytes, "\1\0", 3) == 0,
                              calloc((size_t)file->ImageCount, sizeof *film.frames)};
    const size_t size = sizeof(struct rgb) * (size_t)film.width * (size_t)film.height;
    for (int at = 0; at < film.count; at++) {
        film.frames[at] = (struct film_frame){film.width, .pixels = calloc(1, size)};
        if (at > 0)
            memcpy(film.frames[at].pixels, film.frames[at - 1].pixels, size);
        paint_frame(file, at, &film.frames[at]);
    }
    DGifCloseFile(file, &(int){0});
    return film;
}

static struct rgb frame_colour_at(const void *picture, int x, int y)
{
    const struct film_frame *frame = picture;
    return frame->pixels[y * frame->width + x];
}

struct viewed film_frame(const struct film *film, int index)
{
    return (struct viewed){film->width, film->height, frame_colour_at, &film->frames[index]};
}

void film_free(struct film *film)
{
    for (int at = 0; at < film->count; at++)
        free(film->frames[at].pixels);
    free(film->frames);
}

#endif
