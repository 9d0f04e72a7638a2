#include "io/encode/gif.h"

#include "io/encode/few_colours.h"

/* giflib's own tables, and a line. */
enum { LIBRARY_BYTES = 100000 };

double gif_bytes(double pixels)
{
    return LIBRARY_BYTES + sizeof(struct few_colours) + sizeof(uint32_t) * pixels;
}

#ifdef HAVE_GIFLIB

#include <gif_lib.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "gfx/rect.h"

/* The index of the pixels that stay as they are. */
enum { UNCHANGED = FEW_COLOURS };

#define COLOUR_BITS UINT32_C(0xFFFFFF)

struct gif {
    GifFileType *file;
    int width, height, frames;
    double frames_a_second;
    bool failed;
    GifPixelType *line;
    struct few_colours colours;
    uint32_t before[]; /* the last frame */
};

static int write_bytes(GifFileType *file, const GifByteType *bytes, int length)
{
    return (int)fwrite(bytes, 1, (size_t)length, file->UserData);
}

static void note(struct gif *gif, int result)
{
    gif->failed |= result != GIF_OK;
}

enum status gif_check(struct cause *cause)
{
    (void)cause;
    return STATUS_OK;
}

static void put_head(struct gif *gif, const char *comment)
{
    static const char looper[] = "NETSCAPE2.0";
    static const GifByteType for_ever[] = {1, 0, 0};
    EGifSetGifVersion(gif->file, true);
    note(gif, EGifPutScreenDesc(gif->file, gif->width, gif->height, 8, 0, NULL));
    note(gif, EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE));
    note(gif, EGifPutExtensionBlock(gif->file, sizeof looper - 1, looper));
    note(gif, EGifPutExtensionBlock(gif->file, sizeof for_ever, for_ever));
    note(gif, EGifPutExtensionTrailer(gif->file));
    if (*comment)
        note(gif, EGifPutComment(gif->file, comment));
}

struct gif *gif_open(FILE *stream, int width, int height, double frames_a_second,
                     const char *comment)
{
    struct gif *gif = calloc(1, sizeof *gif + sizeof *gif->before * (size_t)width * (size_t)height);
    GifPixelType *line = malloc((size_t)width);
    GifFileType *file = gif && line ? EGifOpen(stream, write_bytes, &(int){0}) : NULL;
    if (!file) {
        free(line);
        free(gif);
        return NULL;
    }
    gif->file = file;
    gif->width = width;
    gif->height = height;
    gif->frames_a_second = frames_a_second;
    gif->line = line;
    put_head(gif, comment);
    return gif;
}

static bool has_changed(const struct gif *gif, const uint32_t *pixels, size_t at)
{
    return gif->frames == 0 || pixels[at] != gif->before[at];
}

/* Counts the colours of what has changed, and returns the rectangle round it. */
static struct rect survey(struct gif *gif, const uint32_t *pixels)
{
    const size_t width = (size_t)gif->width;
    int left = gif->width, top = gif->height, right = 0, bottom = 0;
    few_colours_clear(&gif->colours);
    for (int y = 0; y < gif->height; y++) {
        for (int x = 0; x < gif->width; x++) {
            const size_t at = (size_t)y * width + (size_t)x;
            if (!has_changed(gif, pixels, at))
                continue;
            few_colours_count(&gif->colours, pixels[at] & COLOUR_BITS,
                              x > 0 && y > 0 && pixels[at] == pixels[at - 1] &&
                                  pixels[at] == pixels[at - width]);
            left = min_int(left, x);
            top = min_int(top, y);
            right = max_int(right, x + 1);
            bottom = y + 1;
        }
    }
    return right ? (struct rect){left, top, right - left, bottom - top} : (struct rect){0, 0, 1, 1};
}

/* A GIF counts in hundredths of a second. Rounding each frame's end keeps the rate exact. */
static int start_of_frame(const struct gif *gif, int frame)
{
    return (int)lround(100 * frame / gif->frames_a_second);
}

static void put_frame_head(struct gif *gif, struct rect area)
{
    const GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT,
        .DelayTime = start_of_frame(gif, gif->frames + 1) - start_of_frame(gif, gif->frames),
        .TransparentColor = gif->frames > 0 ? UNCHANGED : NO_TRANSPARENT_COLOR};
    GifByteType block[4];
    const int length = (int)EGifGCBToExtension(&control, block);
    note(gif, EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, length, block));

    GifColorType table[UNCHANGED + 1] = {{0, 0, 0}};
    for (int at = 0; at < gif->colours.count; at++) {
        const uint32_t colour = gif->colours.chosen[at];
        table[at] = (GifColorType){(GifByteType)(colour >> 16), (GifByteType)(colour >> 8),
                                   (GifByteType)colour};
    }
    /* Some versions of giflib would leak their copy of the last frame's table. */
    GifFreeMapObject(gif->file->Image.ColorMap);
    gif->file->Image.ColorMap = NULL;
    note(gif, EGifPutImageDesc(gif->file, area.x, area.y, area.width, area.height, false,
                               &(ColorMapObject){COUNT_OF(table), 8, .Colors = table}));
}

void gif_add_frame(struct gif *gif, const uint32_t *pixels)
{
    if (gif->failed)
        return;
    const struct rect area = survey(gif, pixels);
    few_colours_choose(&gif->colours);
    put_frame_head(gif, area);
    for (int y = area.y; y < area.y + area.height && !gif->failed; y++) {
        size_t at = (size_t)y * (size_t)gif->width + (size_t)area.x;
        for (int x = 0; x < area.width; x++, at++) {
            gif->line[x] =
                has_changed(gif, pixels, at)
                    ? (GifPixelType)few_colours_index(&gif->colours, pixels[at] & COLOUR_BITS)
                    : UNCHANGED;
            gif->before[at] = pixels[at];
        }
        note(gif, EGifPutLine(gif->file, gif->line, area.width));
    }
    gif->frames++;
}

enum status gif_close(struct gif *gif)
{
    const bool lacked_memory = gif->file->Error == E_GIF_ERR_NOT_ENOUGH_MEM;
    note(gif, EGifCloseFile(gif->file, &(int){0}));
    const bool failed = gif->failed;
    free(gif->line);
    free(gif);
    return !failed ? STATUS_OK : lacked_memory ? STATUS_NO_MEMORY : STATUS_IO;
}

#else

enum status gif_check(struct cause *cause)
{
    return failure(cause, STATUS_UNSUPPORTED,
                   "this build cannot write GIF: install giflib (on Debian: libgif-dev) and build "
                   "again");
}

struct gif *gif_open(FILE *stream, int width, int height, double frames_a_second,
                     const char *comment)
{
    (void)stream, (void)width, (void)height, (void)frames_a_second, (void)comment;
    return NULL;
}

void gif_add_frame(struct gif *gif, const uint32_t *pixels)
{
    (void)gif, (void)pixels;
}

enum status gif_close(struct gif *gif)
{
    (void)gif;
    return STATUS_UNSUPPORTED;
}

#endif
