/* Pictures through a real tmux, held to those of an explorer that runs beside it without tmux. */
#include <stdlib.h>
#include <string.h>

#include "support/command.h"
#include "support/explorer_screen.h"
#include "support/scratch.h"
#include "support/test.h"

/* The sheet is wider than one image of placeholders. */
enum { COLUMNS = 140, ROWS = 20 };

static const struct model new_kitty = {
    .kitty = true, .placeholders = true, .name = "kitty(0.41.1)"};

static char tmux[TERMINAL_PATH_SIZE];

#define ASK_TMUX(...) RUN_WITH(.program = tmux, .arguments = {"-S", "socket", __VA_ARGS__})
#define TMUX(...) command_require(ASK_TMUX(__VA_ARGS__), 0, NULL)

#define CLIENT(kind, ...)                                                                          \
    TERMINAL(.program = tmux, .arguments = {"-u", "-S", "socket", "-f", "tmux.conf", __VA_ARGS__}, \
             .environment = {"SHELL=/bin/sh"}, .columns = COLUMNS, .rows = ROWS, .model = (kind))

/* A client of another session. The server goes with its last client, so a failure leaves none
 * behind. NULL if the test cannot run. */
static struct terminal *start_server(void)
{
    if (!terminal_find_program("tmux", tmux))
        return NULL;
    scratch_enter();
    scratch_write("tmux.conf", "set -g status off\nset -s escape-time 20\n"
                               "set -g default-terminal tmux-256color\n"
                               "set -s exit-unattached on\n");
    struct terminal *keeper = CLIENT((struct model){0}, "new-session", "echo ready; cat");
    terminal_await(keeper, "ready");
    return keeper;
}

static void stop_server(struct terminal *keeper, struct terminal *client)
{
    TMUX("kill-server");
    terminal_await_exit(keeper);
    terminal_free(keeper);
    terminal_free(client);
}

static struct terminal *start_bare(enum graphics protocol)
{
    struct terminal *bare = TERMINAL(.arguments = {"--level", "14"}, .columns = COLUMNS,
                                     .rows = ROWS, .model = model_with(protocol));
    await_sheet(bare);
    terminal_settle(bare);
    return bare;
}

static struct terminal *start_in_tmux(void)
{
    TMUX("set", "-g", "allow-passthrough", "on");
    return CLIENT(new_kitty, "new-session", "-s", "ours", test_program(), "--level", "14");
}

/* A cell is judged by a diagonal of its pixels. The pane is at the right. */
static bool shows_the_same(const struct terminal *client, const struct terminal *bare)
{
    const int left = client->emulator.columns - bare->emulator.columns;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < bare->emulator.columns; column++) {
            for (int step = 0; step < EMULATOR_CELL_WIDTH; step++) {
                const int x = column * EMULATOR_CELL_WIDTH + step,
                          y = row * EMULATOR_CELL_HEIGHT + 2 * step;
                struct rgb wanted, shown;
                if (!emulator_pixel(&bare->emulator, x, y, &wanted)) {
                    if (terminal_cell(client, left + column, row).glyph !=
                        terminal_cell(bare, column, row).glyph)
                        return false;
                } else if (!emulator_pixel(&client->emulator, left * EMULATOR_CELL_WIDTH + x, y,
                                           &shown) ||
                           !images_colours_match(wanted, shown)) {
                    return false;
                }
            }
        }
    }
    return true;
}

/* Only glyphs show the pointer as brackets. */
static bool pane_has_glyphs(void)
{
    return strchr(buffer_text(&ASK_TMUX("capture-pane", "-p", "-t", "ours:0")->output), '[');
}

TEST(a_picture_outlasts_hovers_a_split_and_a_change_of_window)
{
    struct terminal *keeper = start_server();
    if (!keeper)
        return;
    struct terminal *client = start_in_tmux();
    struct terminal *bare = start_bare(GRAPHICS_KITTY);
    terminal_until(client, shows_the_same(client, bare));
    for (int k = 0; k < 14; k += 5) {
        point_at(client, (struct position){3, 11 - k, k});
        point_at(bare, (struct position){3, 11 - k, k});
        terminal_until(client, shows_the_same(client, bare));
    }

    TMUX("split-window", "-t", "ours", "-h", "-b", "-d", "-l", "39", "cat");
    terminal_resize(bare, COLUMNS - 40, ROWS);
    terminal_settle(bare);
    terminal_until(client, shows_the_same(client, bare));

    /* tmux drops the picture that is sent meanwhile. */
    TMUX("new-window", "-t", "ours:", "cat");
    terminal_await_gone(client, "level 14");
    TMUX("send-keys", "-t", "ours:0", "r");
    terminal_keys(bare, "r");
    terminal_settle(bare);
    terminal_until(client, pane_has_glyphs());
    TMUX("select-window", "-t", "ours:0");
    terminal_until(client, shows_the_same(client, bare));
    terminal_quit(bare);
    stop_server(keeper, client);
}

/* Nothing reads the client's terminal for a while, so tmux puts off its redraw. */
TEST(a_picture_that_tmux_drops_on_a_stalled_link_is_sent_again)
{
    struct terminal *keeper = start_server();
    if (!keeper)
        return;
    struct terminal *client = start_in_tmux();
    struct terminal *bare = start_bare(GRAPHICS_KITTY);
    terminal_until(client, shows_the_same(client, bare));
    const char *device = ptsname(client->job.master);
    for (const double since = terminal_wait_begins(bare); !pane_has_glyphs();) {
        TMUX("refresh-client", "-t", device);
        TMUX("send-keys", "-t", "ours:0", "r");
        terminal_keys(bare, "r");
        terminal_settle(bare);
        terminal_wait_more(bare, since, "glyphs in the stalled pane");
    }
    terminal_until(client, shows_the_same(client, bare));
    terminal_quit(bare);
    stop_server(keeper, client);
}

TEST(each_terminal_that_attaches_gets_what_it_can_show)
{
    struct terminal *keeper = start_server();
    if (!keeper)
        return;
    struct terminal *pictured = start_bare(GRAPHICS_KITTY), *plain = start_bare(GRAPHICS_NONE);
    struct terminal *client = start_in_tmux();
    terminal_until(client, shows_the_same(client, pictured));

    /* The first two each take the place of the one before, with no time between. */
    const struct model models[] = {
        new_kitty, {.kitty = true, .placeholders = true, .name = "kitty(0.26.5)"}, new_kitty};
    for (size_t at = 0; at < COUNT_OF(models); at++) {
        if (at == 2)
            TMUX("detach-client", "-s", "ours");
        struct terminal *next = CLIENT(models[at], "attach-session", "-d", "-t", "ours");
        terminal_until(next, shows_the_same(next, at == 1 ? plain : pictured));
        terminal_free(client);
        client = next;
    }
    TMUX("set", "-g", "remain-on-exit", "on");
    terminal_keys(client, "q");
    terminal_until(client, client->emulator.virtual_images.count == 0);
    terminal_quit(pictured);
    terminal_quit(plain);
    stop_server(keeper, client);
}

static const struct {
    const char *variable, *graphics;
} starts[] = {{"-uNO_COLOR", "auto"}, {"-uNO_COLOR", "kitty"}, {"-uTMUX", "kitty"}};

/* Without $TMUX it is as over ssh from a pane, where only the start can try the way through. */
TEST_EACH(x_names_the_option_that_lets_pictures_through, COUNT_OF(starts))
{
    struct terminal *keeper = start_server();
    if (!keeper)
        return;
    const bool is_built = images_supported(GRAPHICS_KITTY);
    struct terminal *client =
        CLIENT(new_kitty, "new-session", "-s", "ours", "env", starts[turn].variable, test_program(),
               "--level", "14", "--graphics", is_built ? starts[turn].graphics : "auto");
    terminal_await(client, "level 14");
    for (const double since = terminal_wait_begins(client);
         !terminal_shows(client, "passthrough");) {
        terminal_keys(client, "x");
        terminal_settle(client);
        terminal_wait_more(client, since, "the name of the option");
    }
    ck_assert_int_eq(client->emulator.kitty_commands, 0);

    TMUX("set", "-g", "allow-passthrough", "on");
    struct terminal *bare = start_bare(GRAPHICS_KITTY);
    if (strcmp(starts[turn].variable, "-uTMUX") == 0) {
        TMUX("respawn-pane", "-k", "-t", "ours");
    } else {
        terminal_keys(client, "Insert");
    }
    terminal_until(client, shows_the_same(client, bare));
    terminal_quit(bare);
    stop_server(keeper, client);
}
