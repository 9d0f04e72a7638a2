#include "support/test.h"
#include "term/input/choice.h"

#define PANE "/dev/pts/7 $1 @2 on 0 1\n"
#define KITTY "$1 @2 100 5000 1 80 24 9 18 kitty(0.28.0)\n"

static const struct {
    const char *output;
    enum tmux_state state;
    int cell_width; /* of a picture; 0 if there must be none */
} examples[] = {
    {PANE KITTY, TMUX_SHOWN, 9},
    {"/dev/pts/7 $1 @2 1 0 1\n" KITTY, TMUX_SHOWN, 9},
    {"/dev/pts/7 $1 @2  0 1\n" KITTY, TMUX_SHOWN, 9},
    {PANE "$1 @2 100 5000 1 80 24 9 18 kitty(1.0.0)\n", TMUX_SHOWN, 9},
    {PANE "$5 @2 100 5000 1 80 24 10 21 ghostty 1.2.0\n", TMUX_SHOWN, 10},
    {PANE "$1 @3 101 5000 1 80 24 6 13 XTerm(379)\n" KITTY, TMUX_SHOWN, 9},
    {PANE KITTY "$1 @2 101 5000 1 90 30 9 18 ghostty 1.2.0\n", TMUX_SHOWN, 9},

    {PANE "$1 @2 100 5000 1 80 24 9 18 kitty(0.26.5)\n", TMUX_SHOWN, 0},
    {PANE "$1 @2 100 5000 1 80 24 9 18 WezTerm 20240203\n", TMUX_SHOWN, 0},
    {PANE "$1 @2 100 5000 1 80 24 9 18 \n", TMUX_SHOWN, 0},
    {PANE "$1 @2 100 5000 0 80 24 9 18 kitty(0.41.1)\n", TMUX_SHOWN, 0},
    {PANE "$1 @2 100 5000 1 100 30 6 16 kitty(0.41.1)\n", TMUX_SHOWN, 0}, /* of 640x480 */
    {PANE "$1 @2 101 5000 1 80 24 9 18 XTerm(379)\n" KITTY, TMUX_SHOWN, 0},
    {PANE KITTY "$1 @2 101 5000 1 80 24 10 18 kitty(0.41.1)\n", TMUX_SHOWN, 0},

    {"/dev/pts/7 $1 @2 off 0 1\n" KITTY, TMUX_NO_PASSTHROUGH, 0},
    {"/dev/pts/7 $1 @2 0 0 1\n" KITTY, TMUX_NO_PASSTHROUGH, 0},
    {"/dev/pts/7 $1 @2 all 1 1\n" KITTY, TMUX_HIDDEN, 0},
    {"/dev/pts/7 $1 @2 on 0 0\n" KITTY, TMUX_HIDDEN, 0},
    {"/dev/pts/7 $1 @9 on 0 1\n" KITTY, TMUX_HIDDEN, 0},
    {"/dev/pts/7 $8 @9 on 0 1\n" KITTY, TMUX_DETACHED, 0},
    {PANE, TMUX_DETACHED, 0},
    {"/dev/pts/70 $1 @2 on 0 1\n" KITTY, TMUX_OUT_OF_REACH, 0},
    {"", TMUX_OUT_OF_REACH, 0},
};

TEST_EACH(pictures_need_every_client_that_shows_the_pane_to_have_them, COUNT_OF(examples))
{
    const struct probe probe = {.host = HOST_TMUX,
                                .tmux = tmux_view_read(examples[turn].output, "/dev/pts/7")};
    ck_assert_int_eq(probe.tmux.state, examples[turn].state);
    struct traits traits = {80, 24, .depth = COLOURS_256};
    choice_make(&probe, (struct tty_size){80, 24, 80 * 16, 24 * 32}, &traits);
    const bool is_built = choice_check(GRAPHICS_KITTY, NULL) == STATUS_OK;
    ck_assert_int_eq(traits.graphics == GRAPHICS_KITTY ? traits.cell_width : 0,
                     is_built ? examples[turn].cell_width : 0);
}
