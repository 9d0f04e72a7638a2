/* The explorer as a user meets it. */
#include "support/command.h"
#include "support/images.h"
#include "support/terminal.h"
#include "support/test.h"

static const char *const terminal_types[] = {"TERM=xterm-256color", "TERM=tmux-256color"};

/* At level 20 and 80x24, dot (i, j, k) stands in column 2i + k of the lattice. */
static struct place place_of(struct place apex, int i, int k)
{
    return (struct place){apex.x + 2 * i + k - 20, apex.y + 20 - k};
}

static struct place find_pointer(struct terminal *terminal)
{
    const struct place bracket = terminal_find(terminal, "[·]");
    return (struct place){bracket.x + 1, bracket.y};
}

TEST(from_the_first_screen_to_a_level_that_takes_a_while)
{
    struct terminal *terminal = TERMINAL(0);
    terminal_await(terminal, "level 10 ─ basic");
    terminal_await(terminal, "New here? T tour");
    terminal_keys(terminal, "] > > > . . r");
    terminal_await(terminal, "level 142 ─ redblue");
    terminal_await(terminal, "move 4 → (0,42,100)");
    terminal_await(terminal, "60 P dots");
    terminal_send(terminal, "g3000\r");
    terminal_await(terminal, "move 4 → (0,879,2121)");
    terminal_keys(terminal, "q");
    ck_assert_int_eq(terminal_await_exit(terminal), 0);
    terminal_free(terminal);
}

TEST(progress_shows_while_keys_stay_live_and_esc_cancels)
{
    /* The level has to be admitted, though little of it is ever solved. */
    struct terminal *terminal = TERMINAL(.arguments = {"--memory", "1.6G", "--threads", "1"});
    terminal_await(terminal, "level 10 ");
    terminal_send(terminal, "g120000\r");
    terminal_await(terminal, "solving to level 120,000");
    terminal_keys(terminal, "p");
    terminal_await(terminal, "level 10 ─ p");
    terminal_keys(terminal, "Esc");
    terminal_await_gone(terminal, "solving");
    terminal_keys(terminal, ">");
    terminal_await(terminal, "move 5 → (9,0,11)");
    terminal_quit(terminal);
}

TEST_EACH(the_mouse_hovers_pins_drags_zooms_and_clicks, COUNT_OF(terminal_types))
{
    struct terminal *terminal =
        TERMINAL(.arguments = {"--level", "20"}, .environment = {terminal_types[turn]});
    const struct place apex = find_pointer(terminal);
    const struct place p_dot = place_of(apex, 9, 11), other = place_of(apex, 2, 14);
    terminal_mouse(terminal, MOUSE_HOVER, p_dot.x, p_dot.y);
    terminal_await(terminal, "i 9  j 0  k 11");
    terminal_await(terminal, "player to move loses");

    terminal_click(terminal, other.x, other.y);
    terminal_mouse(terminal, MOUSE_HOVER, p_dot.x, p_dot.y);
    terminal_await(terminal, "pinned");
    terminal_await(terminal, "i 2  j 4  k 14");
    terminal_keys(terminal, "Esc");
    terminal_await_gone(terminal, "pinned");

    terminal_mouse(terminal, MOUSE_PRESS, 20, 10);
    terminal_mouse(terminal, MOUSE_DRAG, 24, 12);
    terminal_mouse(terminal, MOUSE_RELEASE, 24, 12);
    terminal_await_gone(terminal, "auto✓");
    ck_assert_int_eq(find_pointer(terminal).x, other.x + 4);
    ck_assert_int_eq(find_pointer(terminal).y, other.y + 2);

    terminal_mouse(terminal, MOUSE_WHEEL_UP, other.x + 4, other.y + 2);
    terminal_await(terminal, "200%");
    terminal_await(terminal, "i 2  j 4  k 14");
    const struct place control = terminal_find(terminal, "+100");
    terminal_click(terminal, control.x, control.y);
    terminal_await(terminal, "i 2  j 104  k 14");
    terminal_quit(terminal);
}

/* The top of the box round the P dot of a periodic k. */
static struct place find_box(struct terminal *terminal)
{
    return terminal_find(terminal, "╭───╮");
}

TEST(w_circles_a_p_dot_that_hops_in_place)
{
    struct terminal *terminal = TERMINAL(0);
    terminal_await(terminal, "level 10 ");
    terminal_keys(terminal, "w");
    terminal_await(terminal, "i 72  j 50  k 120");
    const struct place first = find_box(terminal);
    terminal_keys(terminal, ".");
    terminal_await(terminal, "level 243 ");
    ck_assert_int_eq(find_box(terminal).x, first.x - 2 * 4);
    ck_assert_int_eq(find_box(terminal).y, first.y);
    terminal_keys(terminal, ".");
    terminal_await(terminal, "level 244 ");
    ck_assert_int_eq(find_box(terminal).x, first.x);
    terminal_quit(terminal);
}

TEST(v_switches_slices_and_keeps_the_position)
{
    struct terminal *terminal = TERMINAL(.arguments = {"--at", "17,62,63"});
    terminal_await(terminal, "level 142 ");
    terminal_keys(terminal, "v");
    terminal_await(terminal, "k 63 ─ basic");
    terminal_await(terminal, "move 3 → (0,27,63)");
    terminal_keys(terminal, "v");
    terminal_await(terminal, "level 142 ");
    terminal_await(terminal, "i 17  j 62  k 63");
    terminal_quit(terminal);
}

TEST(grundy_values_are_solved_shown_and_highlighted)
{
    struct terminal *terminal = TERMINAL(.arguments = {"--level", "142"});
    terminal_await(terminal, "ends in 319, Grundy 307");
    terminal_send(terminal, "g300\rGn*y");
    terminal_await(terminal, "--mode grundy --value 0..6");
    terminal_await(terminal, "Grundy 0");
    terminal_quit(terminal);
}

TEST(a_declared_dot_and_a_fourth_row_come_and_go)
{
    struct terminal *terminal = TERMINAL(.arguments = {"--at", "rows:180,111,100"});
    terminal_await(terminal, "player to move loses");
    terminal_keys(terminal, "! ]");
    terminal_await(terminal, "level 280 ─ changed ─ (69,11,100) declared N");
    terminal_send(terminal, "0/rows:9,5,4,3\r");
    terminal_await(terminal, "level 9 ─ basic ─ row 4 = 3");
    terminal_await(terminal, "eat row 4, square");
    terminal_keys(terminal, "Z Z Z");
    terminal_await_gone(terminal, "row 4");
    terminal_await(terminal, "rows 9 5 4 ");
    terminal_quit(terminal);
}

TEST(animation_runs_and_then_the_explorer_is_silent)
{
    struct terminal *terminal = TERMINAL(0);
    terminal_await(terminal, "level 10 ");
    terminal_keys(terminal, "Space");
    terminal_await_gone(terminal, "level 10 ");
    terminal_await_gone(terminal, "level 11 ");
    terminal_keys(terminal, "Space");
    terminal_await(terminal, "▶ run");
    terminal_settle(terminal);
    const size_t received = terminal->received;
    terminal_pass_time(terminal, 0.5);
    ck_assert_uint_eq(terminal->received, received);
    terminal_quit(terminal);
}

TEST(y_offers_the_command_to_the_clipboard)
{
    struct terminal *terminal = TERMINAL(.arguments = {"--k", "5"});
    terminal_await(terminal, "k 5 ");
    terminal_keys(terminal, "y");
    terminal_await(terminal, "chomp3 --k 5");
    ck_assert_str_eq(buffer_text(&terminal->emulator.clipboard), "Y2hvbXAzIC0tayA1");
    terminal_quit(terminal);
}

TEST(a_view_past_the_memory_is_refused_before_the_screen_is_touched)
{
    struct terminal *terminal = TERMINAL(.arguments = {"--level", "1e6", "--memory", "1G"});
    ck_assert_int_eq(terminal_await_exit(terminal), 2);
    ck_assert(terminal_shows(terminal, "level 1,000,000 needs"));
    terminal_free(terminal);
}

TEST(the_explorer_stays_usable_at_the_end_of_its_memory)
{
    struct terminal *terminal = TERMINAL(.arguments = {"--memory", "8M"});
    terminal_await(terminal, "level 10 ");
    terminal_send(terminal, "g1e6\r");
    terminal_await(terminal, "level 1,000,000 needs");
    terminal_keys(terminal, "Esc } } } } } } } Space");
    terminal_await(terminal, "out of reach");
    terminal_send(terminal, "g3000\r");
    terminal_await(terminal, "move 4 → (0,879,2121)");
    terminal_quit(terminal);
}

static const char *const bursts[][2] = {{"? ", "PgUp back"},
                                        {"\r\033[5~", "square 189"},
                                        {"v+Ln", "player to move loses"},
                                        {"g900\rn", "player to move loses"}};

TEST_EACH(keys_in_one_write_act_on_the_screens_between_them, COUNT_OF(bursts))
{
    struct terminal *terminal = TERMINAL(.arguments = {"--level", "200"});
    terminal_await(terminal, "level 200 ");
    terminal_send(terminal, bursts[turn][0]);
    terminal_await(terminal, bursts[turn][1]);
    terminal_quit(terminal);
}

#ifndef COMMAND_IS_SANITIZED
TEST(a_tight_budget_is_kept_and_still_reaches_its_last_level)
{
    struct terminal *terminal =
        TERMINAL(.arguments = {"--level", "24000", "--memory", "100M"}, .columns = 250, .rows = 70,
                 .model = {.sixel = images_supported(GRAPHICS_SIXEL)});
    terminal_await(terminal, "k = 24000 has");
    terminal_send(terminal, "g12000\rv9");
    terminal_await(terminal, "k 12000 ─ move45");
    terminal_send(terminal, "vg28000\r");
    terminal_await(terminal, "level 28000 ─");
    terminal_settle(terminal);
    ck_assert_int_le(job_peak_memory(&terminal->job), (100 + 16) << 20);
    terminal_quit(terminal);
}
#endif
