#include "base/random.h"
#include "support/explorer_screen.h"
#include "support/test.h"

static const int sizes[][2] = {{1, 1}, {1, 200}, {500, 1}, {2, 2}, {29, 9}, {30, 10}, {71, 13}};

TEST_EACH(a_window_of_any_size_works_and_recovers, COUNT_OF(sizes))
{
    struct terminal *terminal =
        TERMINAL(.columns = sizes[turn][0], .rows = sizes[turn][1],
                 .model = model_with((enum graphics)(GRAPHICS_NONE + turn % 3)));
    terminal_mouse(terminal, MOUSE_HOVER, 0, 0);
    terminal_settle(terminal);
    terminal_keys(terminal, "Ctrl+L");
    terminal_resize(terminal, 80, 24);
    terminal_await(terminal, "winning moves");
    await_sheet(terminal);
    point_at(terminal, (struct position){5, 3, 2});
    terminal_quit(terminal);
}

TEST(a_device_that_knows_no_size_is_taken_for_the_usual_one)
{
    struct terminal *terminal =
        TERMINAL(.program = "sh",
                 .arguments = {"-c", "stty rows 0 cols 0; exec \"$0\"", test_program()});
    ck_assert_int_eq(terminal_find(terminal, "help").y, 23);
    terminal_quit(terminal);
}

TEST(the_size_in_the_environment_does_not_outvote_the_device)
{
    struct terminal *terminal = TERMINAL(.environment = {"LINES=50", "COLUMNS=132"});
    ck_assert_int_eq(terminal_find(terminal, "help").y, 23);
    point_at(terminal, (struct position){5, 3, 2});
    terminal_quit(terminal);
}

TEST_EACH(the_mouse_finds_its_dot_beyond_column_223, 2)
{
    struct terminal *terminal =
        TERMINAL(.arguments = {"--level", "142"}, .columns = 500, .rows = 200,
                 .environment = {turn ? "TERM=tmux-256color" : "TERM=xterm-256color"});
    await_sheet(terminal);
    const struct position dots[] = {{142, 0, 0}, {59, 1, 82}, {100, 20, 22}};
    for (size_t at = 0; at < COUNT_OF(dots); at++) {
        ck_assert_int_gt(place_of(terminal, dots[at]).x, 223);
        point_at(terminal, dots[at]);
    }
    terminal_quit(terminal);
}

TEST_EACH(a_storm_of_resizes_leaves_a_clean_screen, 3)
{
    struct terminal *terminal =
        TERMINAL(.model = model_with((enum graphics)(GRAPHICS_NONE + turn)));
    await_sheet(terminal);
    struct random random = {(uint64_t)turn};
    terminal->emulator.lenient = true;
    for (int step = 0; step < 60; step++) {
        terminal_resize(terminal, 1 + random_below(&random, 130), 1 + random_below(&random, 45));
        terminal_pass_time(terminal, random_below(&random, 2) * 0.002);
    }
    terminal_resize(terminal, 90, 30);
    terminal_settle(terminal);
    terminal->emulator.lenient = false;
    ck_assert_int_eq(terminal_find(terminal, "help").y, 29);
    require_as_redrawn(terminal);
    point_at(terminal, (struct position){5, 3, 2});
    terminal_quit(terminal);
}
