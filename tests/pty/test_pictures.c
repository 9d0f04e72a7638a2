/* The explorer on terminals that show kitty graphics or sixel, as they decode what it sends. */
#include <string.h>

#include "base/clock.h"
#include "base/random.h"
#include "support/command.h"
#include "support/explorer_screen.h"
#include "support/rules.h"
#include "support/test.h"
#include "view/model/scene.h"

enum { LEVEL = 20, COLUMNS = 100, ROWS = 28 };

static const struct position apex = {0, 0, LEVEL};

static void require_refusal(enum graphics protocol)
{
    struct terminal *terminal =
        TERMINAL(.arguments = {"--graphics", protocol == GRAPHICS_KITTY ? "kitty" : "sixel"});
    ck_assert_int_eq(terminal_await_exit(terminal), 2);
    terminal_require(terminal, terminal_shows(terminal, "build"), "it does not say why");
    terminal_free(terminal);
}

/* Runs the body with each protocol that the build has. The others must be refused. */
#define TEST_PROTOCOLS(name)                                                   \
    static void name##_with(enum graphics protocol);                           \
    TEST_EACH(name, 2)                                                         \
    {                                                                          \
        const enum graphics protocol = turn ? GRAPHICS_KITTY : GRAPHICS_SIXEL; \
        if (images_supported(protocol))                                        \
            name##_with(protocol);                                             \
        else                                                                   \
            require_refusal(protocol);                                         \
    }                                                                          \
    static void name##_with(enum graphics protocol)

static struct terminal *start_with(struct model model, const char *variable)
{
    struct terminal *terminal =
        TERMINAL(.arguments = {"--level", "20", "--mode", "redblue"}, .columns = COLUMNS,
                 .rows = ROWS, .model = model, .environment = {variable});
    await_sheet(terminal);
    terminal_settle(terminal);
    return terminal;
}

static struct terminal *start(struct model model)
{
    return start_with(model, NULL);
}

static bool pixel_at(const struct terminal *terminal, struct point spot, struct rgb *colour)
{
    return images_pixel(&terminal->emulator.images, (int)(spot.x * EMULATOR_CELL_WIDTH),
                        (int)(spot.y * EMULATOR_CELL_HEIGHT), colour);
}

static enum role role_by_the_rules(struct position at)
{
    static struct rules_moves found;
    rules_winning_moves(at, &found);
    const unsigned red = MOVE_BIT(1) | MOVE_BIT(3);
    if (found.count == 0)
        return ROLE_VALUE;
    return !(found.wins & red) ? ROLE_BLUE : found.wins & ~red ? ROLE_BOTH : ROLE_RED;
}

static void require_colours_by_the_rules(struct terminal *terminal)
{
    const struct theme theme = {COLOURS_256, .light = terminal->emulator.model.light};
    for (int k = 0; k < LEVEL; k++) {
        for (int i = 0; i + k <= LEVEL; i++) {
            const struct position at = {i, LEVEL - i - k, k};
            struct rgb colour;
            terminal_require(
                terminal,
                pixel_at(terminal, spot_of(terminal, at), &colour) &&
                    images_colours_match(colour, theme_rgb(&theme, role_by_the_rules(at))),
                "(%d,%d,%d) has the wrong colour", i, LEVEL - i - k, k);
        }
    }
}

TEST_PROTOCOLS(every_dot_has_the_colour_that_the_rules_give_it)
{
    struct model model = model_with(protocol);
    model.light = protocol == GRAPHICS_KITTY;
    struct terminal *terminal = start(model);
    require_colours_by_the_rules(terminal);
    terminal_quit(terminal);
}

TEST_PROTOCOLS(hovers_are_small_and_leave_no_trace)
{
    struct terminal *terminal = start(model_with(protocol));
    struct random random = {3};
    double last_hover = -HOVER_REST_SECONDS;
    for (int hover = 0; hover < 40; hover++) {
        const size_t before = terminal->received;
        const double start = clock_seconds();
        const int k = random_below(&random, LEVEL), i = random_below(&random, LEVEL - k + 1);
        point_at(terminal, (struct position){i, LEVEL - i - k, k});
        /* Where the mouse has rested, there are paths to draw or to rub out. */
        const bool has_rested = clock_seconds() - last_hover >= HOVER_REST_SECONDS;
        ck_assert_uint_lt(terminal->received - before, has_rested ? 10000 : 4000);
        last_hover = start;
    }
    point_at(terminal, apex);
    terminal_pass_time(terminal, HOVER_REST_SECONDS);
    require_colours_by_the_rules(terminal);
    require_as_redrawn(terminal);
    terminal_quit(terminal);
}

static const struct {
    enum graphics protocol;
    enum dialect dialect;
} others[] = {
    {GRAPHICS_KITTY, DIALECT_WEZTERM}, {GRAPHICS_KITTY, DIALECT_ITERM2}, {GRAPHICS_SIXEL, 0}};

static void hover_about(struct terminal *terminal)
{
    for (int k = 0; k < LEVEL; k++)
        point_at(terminal, (struct position){(LEVEL - k) / 2, (LEVEL - k + 1) / 2, k});
    point_at(terminal, apex);
}

TEST_EACH(no_dot_is_lost_in_wezterm_iterm2_or_mlterm, COUNT_OF(others))
{
    struct model model = model_with(others[turn].protocol);
    model.dialect = others[turn].dialect;
    model.sixel_replaces_cells = true;
    model.name = NULL;
    struct terminal *terminal = start(model);
    hover_about(terminal);
    terminal_keys(terminal, "g");
    terminal_await(terminal, "go to level");
    terminal_keys(terminal, "Esc");
    terminal_await_gone(terminal, "go to level");
    if (images_supported(others[turn].protocol))
        require_colours_by_the_rules(terminal);
    require_as_redrawn(terminal);
    terminal_quit(terminal);
}

static bool outlasts_repaint(const struct terminal *terminal)
{
    const struct bitmap *shown = &terminal->emulator.images.painted;
    struct images repainted = {0};
    images_resize(&repainted, shown->extent.width, shown->extent.height);
    xterm_slots_repaint(&terminal->emulator.slots, &repainted.painted);
    const size_t bytes =
        (size_t)shown->extent.width * (size_t)shown->extent.height * sizeof(struct rgba);
    const bool is_same = bytes == 0 || memcmp(shown->pixels, repainted.painted.pixels, bytes) == 0;
    images_free(&repainted);
    return is_same;
}

/* The limit cuts the base into several images. */
TEST(xterm_can_repaint_the_picture_after_a_long_hover)
{
    struct model model = model_with(GRAPHICS_SIXEL);
    model.name = "XTerm(379)";
    model.keeps_few_images = true;
    model.sixel_limit = 300;
    struct terminal *terminal = start(model);
    for (int round = 0; round < 2; round++) {
        hover_about(terminal);
        terminal_until(terminal, outlasts_repaint(terminal));
        if (model.sixel)
            require_colours_by_the_rules(terminal);
    }
    require_as_redrawn(terminal);
    terminal_quit(terminal);
}

TEST_EACH(the_terminal_or_the_user_corrects_the_size_that_ssh_from_windows_gives, 2)
{
    struct model model = model_with(GRAPHICS_SIXEL);
    model.tells_cell_size = turn;
    struct terminal *terminal = TERMINAL(.arguments = {"--level", "20", "--mode", "redblue",
                                                       turn ? NULL : "--cell-size=8x16"},
                                         .columns = COLUMNS, .rows = ROWS, .model = model,
                                         .device_width = 640, .device_height = 480);
    await_sheet(terminal);
    terminal_settle(terminal);
    if (model.sixel)
        require_colours_by_the_rules(terminal);
    terminal_quit(terminal);
}

TEST(a_cell_size_that_is_none_is_refused)
{
    static const char *const sizes[] = {"2x6", "9", "9x", "x18", "9x999", "9x18x2"};
    for (size_t at = 0; at < COUNT_OF(sizes); at++)
        command_require_failure(RUN("--cell-size", sizes[at]), 2, "such as 9x18");
}

static void require_in_clear_view(struct terminal *terminal, const char *text)
{
    const struct place place = terminal_find(terminal, text);
    struct rgb colour;
    for (int x = place.x; text[x - place.x] != '\0'; x++)
        terminal_require(terminal,
                         !pixel_at(terminal, (struct point){x + 0.5, place.y + 0.5}, &colour),
                         "the picture covers '%s'", text);
}

TEST_PROTOCOLS(boxes_hide_the_picture_and_it_comes_back_when_they_close)
{
    static const char *const boxes[][2] = {
        {"?", "go to a level"}, {"m", "trail of P dots"}, {"g", "go to level"}};
    struct terminal *terminal = start(model_with(protocol));
    for (size_t at = 0; at < COUNT_OF(boxes); at++) {
        terminal_keys(terminal, boxes[at][0]);
        require_in_clear_view(terminal, boxes[at][1]);
        terminal_keys(terminal, "Esc");
        terminal_await_gone(terminal, boxes[at][1]);
        require_colours_by_the_rules(terminal);
    }
    require_as_redrawn(terminal);
    terminal_quit(terminal);
}

TEST_PROTOCOLS(nothing_stays_behind_after_x_a_new_level_or_a_resize)
{
    struct terminal *terminal = start(model_with(protocol));
    terminal_keys(terminal, "x");
    terminal_until(terminal, images_are_gone(&terminal->emulator.images));
    require_as_redrawn(terminal);
    terminal_keys(terminal, "x > A");
    terminal_await(terminal, "level 30");
    terminal_keys(terminal, "< A");
    terminal_await(terminal, "level 20 ─ redblue");
    require_as_redrawn(terminal);

    terminal_resize(terminal, COLUMNS - 12, ROWS - 2);
    require_as_redrawn(terminal);
    require_colours_by_the_rules(terminal);
    terminal_resize(terminal, 20, 5);
    terminal_await(terminal, "Too small");
    ck_assert(images_are_gone(&terminal->emulator.images));
    terminal_quit(terminal);
}

TEST_PROTOCOLS(one_frame_at_most_is_in_flight_and_stale_ones_are_skipped)
{
    /* However slow the machine, no receipt is given up for lost. */
    struct terminal *terminal = start_with(model_with(protocol), "ESCDELAY=1000000");
    const int frames = terminal->emulator.frames;

    terminal->setup.hold_replies = true;
    terminal_keys(terminal, ".");
    terminal_await(terminal, "level 21");
    for (int step = 0; step < 9; step++) {
        terminal_keys(terminal, ".");
        terminal_until(terminal, job_is_idle(&terminal->job));
    }
    terminal_settle(terminal);
    terminal->setup.hold_replies = false;
    terminal_await(terminal, "level 30");
    ck_assert_int_eq(terminal->emulator.frames, frames + 2);
    terminal_quit(terminal);
}

/* The emulator fails the test if an image is too large or has too many colours. */
TEST(sixel_keeps_to_the_limits_of_the_terminal)
{
    struct model model = model_with(GRAPHICS_SIXEL);
    model.sixel_limit = 200;
    model.sixel_colours = 16;
    struct terminal *terminal = start(model);
    if (model.sixel)
        require_colours_by_the_rules(terminal);
    terminal_keys(terminal, "b");
    point_at(terminal, (struct position){15, 3, 2});
    require_as_redrawn(terminal);
    terminal_quit(terminal);
}

static const struct {
    const char *variable, *option, *name;
    int device_width, device_height;
    bool no_pixel_size, as_through_mosh, may_ask_kitty;
} obstacles[] = {
    {.variable = "TERM=tmux-256color"},
    {.variable = "TMUX=somewhere"},
    {.variable = "ZELLIJ=0"},
    {.variable = "TERM=screen-256color"},
    {.name = "Zellij(4301)", .may_ask_kitty = true},
    {.name = "tmux 3.5a", .may_ask_kitty = true},
    {.device_width = 640, .device_height = 480, .may_ask_kitty = true},
    {.device_width = 80 * 2, .device_height = 24 * 6, .may_ask_kitty = true},
    {.option = "--graphics=none"},
    {.variable = "NO_COLOR=1", .may_ask_kitty = true},
    {.no_pixel_size = true, .may_ask_kitty = true},
    {.as_through_mosh = true, .may_ask_kitty = true},
};

TEST_EACH(where_pictures_cannot_work_there_are_glyphs_and_x_says_why, COUNT_OF(obstacles))
{
    const bool confirms = !obstacles[turn].as_through_mosh;
    struct terminal *terminal =
        TERMINAL(.arguments = {obstacles[turn].option}, .environment = {obstacles[turn].variable},
                 .no_pixel_size = obstacles[turn].no_pixel_size,
                 .device_width = obstacles[turn].device_width,
                 .device_height = obstacles[turn].device_height,
                 .model = {.kitty = confirms, .sixel = confirms, .name = obstacles[turn].name});
    terminal_await(terminal, "help");
    terminal_settle(terminal);
    const struct place p_dot = place_of(terminal, (struct position){1, 9, 0});
    ck_assert_uint_eq(terminal_cell(terminal, p_dot.x, p_dot.y).glyph, 'P');
    terminal_keys(terminal, "x");
    terminal_await(terminal, "no pixels");
    ck_assert(images_are_gone(&terminal->emulator.images));
    ck_assert_int_eq(terminal->emulator.kitty_commands, obstacles[turn].may_ask_kitty);
    terminal_quit(terminal);
}

TEST_EACH(the_option_overrides_a_silent_terminal_or_names_the_missing_library, 2)
{
    const enum graphics protocol = turn ? GRAPHICS_KITTY : GRAPHICS_SIXEL;
    struct terminal *terminal = TERMINAL(.arguments = {"--graphics", turn ? "kitty" : "sixel"},
                                         .model = model_with(protocol), .hold_replies = true);
    if (images_supported(protocol)) {
        await_sheet(terminal);
    } else {
        ck_assert_int_eq(terminal_await_exit(terminal), 2);
        terminal_await(terminal, "install");
    }
    terminal_free(terminal);
}
