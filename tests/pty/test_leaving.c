/* Every way out leaves the user with a working shell, and no process behind. */
#include <signal.h>
#include <string.h>

#include "support/explorer_screen.h"
#include "support/test.h"

enum { SIGNALLED = 128 };

/* A sanitizer would turn a crash into an exit of its own. */
#define LET_IT_CRASH "handle_segv=0:handle_sigbus=0:handle_sigfpe=0"

static const char prompt[] = "user@host:~$ chomp3";

static struct terminal *start(enum graphics protocol)
{
    struct terminal *terminal =
        TERMINAL(.model = model_with(protocol),
                 .environment = {"ASAN_OPTIONS=" LET_IT_CRASH, "TSAN_OPTIONS=" LET_IT_CRASH});
    emulator_write(&terminal->emulator, prompt, sizeof prompt - 1);
    await_sheet(terminal);
    terminal_settle(terminal);
    const struct modes modes = terminal->emulator.modes;
    ck_assert(modes.hovers && modes.paste && modes.hidden_cursor && modes.second_screen);
    ck_assert(!job_settings_are_restored(&terminal->job));
    return terminal;
}

static void require_shell(struct terminal *terminal)
{
    require_restored(terminal);
    terminal_require(terminal,
                     terminal_shows(terminal, prompt) && !terminal_shows(terminal, "level"),
                     "the shell's text is not back");
}

static const struct {
    const char *key;
    int signal;
    enum graphics protocol;
} ways_out[] = {
    {"q", 0, GRAPHICS_NONE},         {"q", 0, GRAPHICS_KITTY},
    {"Ctrl+C", 0, GRAPHICS_SIXEL},   {NULL, SIGINT, GRAPHICS_NONE},
    {NULL, SIGTERM, GRAPHICS_KITTY}, {NULL, SIGHUP, GRAPHICS_SIXEL},
    {NULL, SIGQUIT, GRAPHICS_NONE},  {NULL, SIGSEGV, GRAPHICS_KITTY},
    {NULL, SIGABRT, GRAPHICS_SIXEL}, {NULL, SIGBUS, GRAPHICS_NONE},
    {NULL, SIGFPE, GRAPHICS_NONE},
};

TEST_EACH(the_terminal_is_restored_on_every_way_out, COUNT_OF(ways_out))
{
    struct terminal *terminal = start(ways_out[turn].protocol);
    const int signal = ways_out[turn].signal;
    if (signal)
        kill(terminal->job.program, signal);
    else
        terminal_keys(terminal, ways_out[turn].key);
    ck_assert_int_eq(terminal_await_exit(terminal), signal ? SIGNALLED + signal : 0);
    require_shell(terminal);
    terminal_free(terminal);
}

TEST_EACH(without_a_second_screen_the_shell_gets_a_clean_one, 2)
{
    struct terminal *terminal = TERMINAL(.model.one_screen = true);
    await_sheet(terminal);
    terminal_settle(terminal);
    kill(terminal->job.program, turn ? SIGQUIT : SIGTERM);
    terminal_await_exit(terminal);
    const char *text = terminal_text(terminal);
    terminal_require(terminal, text[strspn(text, " \n")] == '\0', "the frame stays behind");
    terminal_free(terminal);
}

static void await_stop(struct terminal *terminal)
{
    terminal_until(terminal, terminal->job.state == JOB_STOPPED);
}

TEST_EACH(after_fg_the_view_has_the_new_size_and_the_mouse_works, 3)
{
    struct terminal *terminal = start((enum graphics)(GRAPHICS_NONE + turn));
    if (turn == 0)
        kill(terminal->job.program, SIGTSTP);
    else
        terminal_keys(terminal, "Ctrl+Z");
    await_stop(terminal);
    require_shell(terminal);

    terminal_resize(terminal, 100, 30);
    job_continue(&terminal->job, true);
    await_sheet(terminal);
    ck_assert_int_eq(terminal_find(terminal, "help").y, 29);
    point_at(terminal, (struct position){5, 3, 2});
    require_as_redrawn(terminal);
    terminal_keys(terminal, "q");
    ck_assert_int_eq(terminal_await_exit(terminal), 0);
    require_shell(terminal);
    terminal_free(terminal);
}

TEST_EACH(a_job_in_the_background_leaves_the_terminal_alone_and_can_be_killed, 2)
{
    struct terminal *terminal = start(GRAPHICS_NONE);
    terminal_keys(terminal, "Ctrl+Z");
    await_stop(terminal);
    if (turn == 1) {
        job_continue(&terminal->job, false);
        await_stop(terminal);
        require_shell(terminal);
    }
    kill(terminal->job.program, SIGTERM);
    job_continue(&terminal->job, false);
    ck_assert_int_eq(terminal_await_exit(terminal), SIGNALLED + SIGTERM);
    require_shell(terminal);
    terminal_free(terminal);
}

TEST(after_a_stop_that_cannot_be_caught_the_terminal_is_taken_again)
{
    struct terminal *terminal = start(GRAPHICS_NONE);
    kill(terminal->job.program, SIGSTOP);
    await_stop(terminal);
    static const char shell_at_work[] = "\033[?1003l\033[2J";
    emulator_write(&terminal->emulator, shell_at_work, sizeof shell_at_work - 1);
    tcsetattr(terminal->job.slave, TCSANOW, &terminal->job.first_settings);
    job_continue(&terminal->job, true);
    await_sheet(terminal);
    point_at(terminal, (struct position){5, 3, 2});
    terminal_quit(terminal);
}

TEST_EACH(a_dropped_link_ends_the_program_even_without_sighup, 3)
{
    static const char *const activities[][2] = {
        {"", "level 10"}, {"Space", "level 12"}, {"g 1 0 0 0 0 0 Enter", "100,000"}};
    struct terminal *terminal = start(GRAPHICS_NONE);
    terminal_keys(terminal, activities[turn][0]);
    terminal_await(terminal, activities[turn][1]);
    job_hang_up(&terminal->job);
    ck_assert_int_eq(terminal_await_exit(terminal), 0);
    terminal_free(terminal);
}

TEST(sigterm_ends_a_program_that_is_stuck_on_a_stalled_link)
{
    struct terminal *terminal = start(GRAPHICS_NONE);
    tcflow(terminal->job.slave, TCOOFF);
    terminal_keys(terminal, ".");
    terminal_settle(terminal);
    kill(terminal->job.program, SIGTERM);
    ck_assert_int_eq(terminal_await_exit(terminal), SIGNALLED + SIGTERM);
    ck_assert(job_settings_are_restored(&terminal->job));
    terminal_free(terminal);
}
