#include <stdlib.h>
#include <string.h>

#include "support/images.h"
#include "support/test.h"
#include "term/input/choice.h"

#define KITTY_OK "\033_Gi=31;OK\033\\"
#define WITH_SIXEL "\033[?62;4;22c"

static const struct tty_size with_pixels = {80, 24, 800, 480}, without_pixels = {80, 24, 0, 0};

/* `replies` ends in NULL. */
static struct traits conclude_for(struct term_options wanted, const char *type,
                                  struct tty_size size, const char *const *replies)
{
    unsetenv("TMUX");
    unsetenv("ZELLIJ");
    struct probe probe = probe_of(&wanted, type, true);
    for (; *replies; replies++) {
        const struct reply reply = reply_parse(*replies, strlen(*replies));
        probe_hear(&probe, &reply);
    }
    struct traits traits = {size.columns, size.rows, .depth = COLOURS_256};
    choice_make(&probe, size, &traits);
    ck_assert((traits.graphics == GRAPHICS_NONE) == (traits.why_no_graphics != NULL));
    return traits;
}

#define CONCLUDE(type, size, ...) \
    conclude_for((struct term_options){0}, (type), (size), (const char *[]){__VA_ARGS__, NULL})

static enum graphics if_built(enum graphics protocol)
{
    return images_supported(protocol) ? protocol : GRAPHICS_NONE;
}

TEST(pictures_wait_for_the_terminal_to_confirm_them)
{
    ck_assert(CONCLUDE("xterm-kitty", with_pixels, NULL).graphics == GRAPHICS_NONE);
    ck_assert(CONCLUDE("xterm", with_pixels, "\033[?4;14;44c").graphics == GRAPHICS_NONE);
    ck_assert(CONCLUDE("xterm", with_pixels, "\033_Gi=31;EINVAL:OK\033\\").graphics ==
              GRAPHICS_NONE);
    ck_assert(CONCLUDE("xterm", with_pixels, KITTY_OK).graphics == if_built(GRAPHICS_KITTY));
    ck_assert(CONCLUDE("xterm", with_pixels, WITH_SIXEL).graphics == if_built(GRAPHICS_SIXEL));
    ck_assert(CONCLUDE("xterm", with_pixels, KITTY_OK, WITH_SIXEL).graphics ==
              if_built(images_supported(GRAPHICS_KITTY) ? GRAPHICS_KITTY : GRAPHICS_SIXEL));
    ck_assert(CONCLUDE("tmux-256color", with_pixels, WITH_SIXEL).graphics == GRAPHICS_NONE);
}

TEST(a_multiplexer_is_known_by_its_name_whatever_it_announces)
{
    static const char *const names[] = {"\033P>|tmux 3.5a\033\\", "\033P>|Zellij(4301)\033\\"};
    for (size_t at = 0; at < COUNT_OF(names); at++)
        ck_assert(CONCLUDE("xterm", with_pixels, names[at], KITTY_OK, WITH_SIXEL).graphics ==
                  GRAPHICS_NONE);
    ck_assert(CONCLUDE("xterm", with_pixels, "\033P>|xterm.js(6.0.0)\033\\", KITTY_OK, WITH_SIXEL)
                  .graphics == if_built(GRAPHICS_SIXEL));

    const struct term_options kitty = {.graphics = GRAPHICS_KITTY};
    ck_assert(conclude_for(kitty, "screen", with_pixels, (const char *[]){NULL}).graphics ==
              GRAPHICS_NONE);
    ck_assert(conclude_for(kitty, "screen", with_pixels,
                           (const char *[]){"\033P>|kitty(0.41.1)\033\\", NULL})
                  .graphics == if_built(GRAPHICS_KITTY));
}

TEST(a_device_whose_size_is_stock_absurd_or_no_multiple_of_the_cells_is_not_believed)
{
    static const struct tty_size lies[] = {
        {80, 24, 640, 480}, {80, 24, 160, 144}, {100, 30, 850, 480}};
    for (size_t at = 0; at < COUNT_OF(lies); at++)
        ck_assert_int_eq(CONCLUDE("xterm", lies[at], NULL).cell_width, 0);
    ck_assert_int_eq(CONCLUDE("xterm", ((struct tty_size){80, 24, 724, 436}), NULL).cell_width, 9);
    ck_assert_int_eq(CONCLUDE("xterm", lies[0], "\033[6;20;8t").cell_height, 20);
}

TEST(the_cell_size_comes_from_the_user_or_else_a_reply_or_else_the_device)
{
    const struct term_options given = {.cell_width = 7, .cell_height = 15};
    ck_assert_int_eq(
        conclude_for(given, "xterm", with_pixels, (const char *[]){"\033[6;17;9t", NULL})
            .cell_width,
        7);
    ck_assert_int_eq(CONCLUDE("xterm", with_pixels, "\033[6;17;9t").cell_width, 9);
    ck_assert_int_eq(CONCLUDE("xterm", with_pixels, "\033[6;0;0t").cell_width, 10);
    ck_assert(CONCLUDE("xterm", with_pixels, KITTY_OK, "\033[6;6;2t").graphics == GRAPHICS_NONE);
    ck_assert_int_eq(CONCLUDE("xterm", without_pixels, "\033[6;17;9t").cell_height, 17);
    ck_assert_int_eq(CONCLUDE("xterm", without_pixels, "\033[4;360;560t").cell_width, 7);
    ck_assert(CONCLUDE("xterm", without_pixels, KITTY_OK).graphics == GRAPHICS_NONE);
    ck_assert(CONCLUDE("xterm", without_pixels, KITTY_OK, "\033[6;99999999999;9t").graphics ==
              GRAPHICS_NONE);
}

TEST(sixel_pictures_keep_to_the_colour_registers)
{
    ck_assert_int_eq(CONCLUDE("xterm", with_pixels, WITH_SIXEL, "\033[?1;0;16S").picture_colours,
                     16);
    ck_assert_int_eq(CONCLUDE("xterm", with_pixels, WITH_SIXEL, "\033[?1;0;1024S").picture_colours,
                     256);
    ck_assert_int_eq(CONCLUDE("xterm", with_pixels, WITH_SIXEL, "\033[?1;3;16S").picture_colours,
                     256);
    ck_assert(CONCLUDE("xterm", with_pixels, WITH_SIXEL, "\033[?1;0;4S").graphics == GRAPHICS_NONE);
}

TEST(the_background_is_dark_unless_the_terminal_says_otherwise)
{
    ck_assert(CONCLUDE("xterm", with_pixels, "\033]11;rgb:fdfd/f6f6/e3e3\a").light_background);
    ck_assert(CONCLUDE("xterm", with_pixels, "\033]11;rgb:f/f/f\033\\").light_background);
    ck_assert(CONCLUDE("xterm", with_pixels, "\033]11;rgba:ee/ee/ee/00\a").light_background);
    ck_assert(!CONCLUDE("xterm", with_pixels, "\033]11;rgb:0000/2b2b/3636\a").light_background);
    ck_assert(!CONCLUDE("xterm", with_pixels, "\033]11;rgb:00ff/00ff/00ff\a").light_background);
    ck_assert(!CONCLUDE("xterm", with_pixels, "\033]11;rgb:ffff/ffff\a").light_background);
}

TEST_EACH(a_protocol_that_the_build_lacks_is_refused_with_what_to_install, 2)
{
    const enum graphics protocol = turn ? GRAPHICS_KITTY : GRAPHICS_SIXEL;
    struct cause cause = {""};
    ck_assert_int_eq(choice_check(protocol, &cause),
                     images_supported(protocol) ? STATUS_OK : STATUS_INVALID);
    ck_assert(images_supported(protocol) ||
              strstr(cause.text, turn ? "libpng-dev" : "libsixel-dev"));
}
