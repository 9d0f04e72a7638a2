#include <stdlib.h>
#include <string.h>

#include "io/encode/few_colours.h"
#include "io/encode/gif.h"
#include "support/figures/read_back.h"
#include "support/test.h"

static struct rgb unpacked(uint32_t colour)
{
    return (struct rgb){(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour};
}

TEST(flat_colours_are_kept_exactly_among_more_blends_than_can_be_counted)
{
    enum { FLATS = 100 };
    static struct few_colours colours;
    few_colours_clear(&colours);
    for (uint32_t blend = 0; blend < COLOUR_SLOTS; blend++)
        few_colours_count(&colours, blend * 251, false);
    for (uint32_t flat = 0; flat < FLATS * 50; flat++)
        few_colours_count(&colours, 0x804000 + flat % FLATS, true);
    few_colours_choose(&colours);
    ck_assert_int_eq(colours.count, FEW_COLOURS);
    for (uint32_t flat = 0x804000; flat < 0x804000 + FLATS; flat++)
        ck_assert_uint_eq(colours.chosen[few_colours_index(&colours, flat)], flat);
    const uint32_t nearest = colours.chosen[few_colours_index(&colours, 0x814001)];
    ck_assert_int_le(colour_gap(unpacked(nearest), unpacked(0x814001)), 1);
}

#ifdef HAVE_GIFLIB

enum { WIDTH = 40, HEIGHT = 30, FRAMES = 6 };

/* A square that moves over stripes, and rests in the last frame. */
static uint32_t colour_of(int frame, int at)
{
    const int x = at % WIDTH - 5 * min_int(frame, FRAMES - 2), y = at / WIDTH;
    return x >= 0 && x < 8 && y > 10 && y < 20 ? 0xFF0000 : 0x010203 * (uint32_t)y;
}

static enum status write_film(FILE *stream)
{
    struct gif *gif = gif_open(stream, WIDTH, HEIGHT, 3, "a comment");
    uint32_t pixels[WIDTH * HEIGHT];
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int at = 0; at < WIDTH * HEIGHT; at++)
            pixels[at] = 0xFF000000 | colour_of(frame, at);
        gif_add_frame(gif, pixels);
    }
    return gif_close(gif);
}

TEST(every_pixel_of_every_frame_comes_back_at_the_exact_rate)
{
    char *bytes;
    size_t length;
    FILE *stream = open_memstream(&bytes, &length);
    require_ok(write_film(stream));
    fclose(stream);
    struct film film = film_read(bytes, length);
    ck_assert(film.count == FRAMES && film.loops);
    int hundredths = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        hundredths += film.frames[frame].hundredths;
        for (int at = 0; at < WIDTH * HEIGHT; at++)
            require(rgb_packed(film.frames[frame].pixels[at]) == colour_of(frame, at),
                    "frame %d, pixel %d", frame, at);
    }
    ck_assert_int_eq(hundredths, 200);
    film_free(&film);

    stream = fmemopen(bytes, length / 2, "w");
    setbuf(stream, NULL);
    ck_assert_int_eq(write_film(stream), STATUS_IO);
    fclose(stream);
    free(bytes);
}

#else

TEST(without_giflib_an_animation_is_refused_with_the_way_out)
{
    struct cause cause;
    ck_assert_int_eq(gif_check(&cause), STATUS_UNSUPPORTED);
    ck_assert(strstr(cause.text, "libgif-dev"));
}

#endif
