#include "support/terminal.h"
#include "support/test.h"

static const char *const bars[] = {"3x4", "4x3"};

TEST_EACH(a_whole_game_won_by_the_hints, COUNT_OF(bars))
{
    struct terminal *terminal = TERMINAL(.arguments = {"play", bars[turn]});
    while (!terminal_shows(terminal, "You win!")) {
        terminal_await(terminal, "Your turn");
        terminal_keys(terminal, "Tab");
        terminal_await(terminal, "This bite wins");
        terminal_keys(terminal, "Enter");
        terminal_until(terminal, terminal_shows(terminal, "Your turn") ||
                                     terminal_shows(terminal, "You win!"));
    }
    terminal_keys(terminal, "Enter");
    terminal_await(terminal, "Your turn");
    terminal_quit(terminal);
}

TEST(a_game_lost_by_mouse_and_then_undone)
{
    struct terminal *terminal = TERMINAL(.arguments = {"play"});
    terminal_await(terminal, "rows 10 10 10");
    const struct place poison = terminal_find(terminal, " ✖  ");
    terminal_mouse(terminal, MOUSE_HOVER, poison.x + 4, poison.y);
    terminal_await(terminal, "leaves rows 1 1 1");
    terminal_click(terminal, poison.x + 4, poison.y);
    terminal_await(terminal, "You lose.");
    terminal_await(terminal, "Row 2, square 6 would have won");
    terminal_keys(terminal, "u");
    terminal_await(terminal, "rows 10 10 10");
    terminal_keys(terminal, "Esc");
    terminal_await(terminal, "level 10 ─ basic");
    terminal_quit(terminal);
}

TEST(a_bar_beyond_the_limit_is_refused_at_once)
{
    struct terminal *terminal = TERMINAL(.arguments = {"play", "10x100"}, .columns = 200);
    ck_assert_int_eq(terminal_await_exit(terminal), 2);
    terminal_require(terminal, terminal_shows(terminal, "--memory is"), "no limit is stated");
    terminal_free(terminal);
}

TEST(puzzles_open_from_the_command_line_and_survive_esc)
{
    struct terminal *terminal = TERMINAL(.arguments = {"play", "--puzzles", "--seed", "3"});
    terminal_await(terminal, "Find a bite that wins.");
    terminal_keys(terminal, "Tab Enter");
    terminal_await(terminal, "Solved!");
    terminal_keys(terminal, "Esc");
    terminal_await(terminal, "u goes on with them");
    terminal_keys(terminal, "u Enter");
    terminal_await(terminal, "puzzle 2 of ");
    terminal_quit(terminal);
}

TEST(two_humans_play_with_a_pass)
{
    struct terminal *terminal =
        TERMINAL(.arguments = {"play", "2x2", "--pass", "--opponent", "human"});
    terminal_await(terminal, "with a pass");
    terminal_keys(terminal, "p");
    terminal_await(terminal, "Player 2's turn");
    terminal_keys(terminal, "Enter Enter Enter");
    terminal_await(terminal, "Player 2 wins!");
    terminal_quit(terminal);
}
