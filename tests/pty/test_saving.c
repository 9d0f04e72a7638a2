/* Saving a picture from the explorer. */

#include <signal.h>

#include "support/scratch.h"
#include "support/terminal.h"
#include "support/test.h"

#ifdef HAVE_CAIRO
TEST(s_saves_the_view_and_asks_before_overwriting)
{
    scratch_enter();
    scratch_write("old.pdf", "precious");
    struct terminal *terminal = TERMINAL(0);
    terminal_await(terminal, "level 10 ");
    terminal_send(terminal, "snowhere/a.svg\r");
    terminal_await(terminal, "nowhere/a.svg'");
    terminal_send(terminal, "\x15old.pdf\r");
    terminal_await(terminal, "exists already");
    terminal_keys(terminal, "n");
    terminal_await(terminal, "› old.pdf");
    ck_assert_str_eq(scratch_read("old.pdf")->bytes, "precious");
    terminal_keys(terminal, "Enter y");
    terminal_await(terminal, "saved");
    ck_assert_mem_eq(scratch_read("old.pdf")->bytes, "%PDF", 4);
    terminal_quit(terminal);
    ck_assert_int_eq(scratch_count(), 1);
}

TEST(a_q_typed_ahead_waits_for_the_file)
{
    scratch_enter();
    struct terminal *terminal = TERMINAL(0);
    terminal_await(terminal, "level 10 ");
    terminal_send(terminal, "sa.svg\r]sb.svg\rq");
    ck_assert_int_eq(terminal_await_exit(terminal), 0);
    ck_assert_uint_gt(scratch_read("a.svg")->length, 0);
    ck_assert_int_eq(scratch_count(), 2);
    terminal_free(terminal);
}

/* It returns with the unfinished file in the folder. */
static struct terminal *start_long_save(void)
{
    scratch_enter();
    struct terminal *terminal = TERMINAL(.arguments = {"--k", "3000", "--mode", "redblue"});
    terminal_await(terminal, "k 3000 ─");
    terminal_send(terminal, "sa.pdf\r");
    terminal_until(terminal, scratch_count() == 1);
    return terminal;
}

TEST(keys_stay_live_while_it_saves_and_esc_cancels)
{
    struct terminal *terminal = start_long_save();
    terminal_await(terminal, " saving ");
    terminal_keys(terminal, "p");
    terminal_await(terminal, "k 3000 ─ p");
    terminal_keys(terminal, "Esc");
    terminal_await(terminal, "not saved");
    ck_assert_int_eq(scratch_count(), 0);
    terminal_quit(terminal);
}

static const int endings[] = {SIGHUP,  SIGINT,  SIGQUIT,   SIGTERM, SIGUSR1,
                              SIGALRM, SIGTRAP, SIGVTALRM, SIGPROF};

TEST_EACH(no_signal_leaves_a_temporary_file, COUNT_OF(endings))
{
    struct terminal *terminal = start_long_save();
    kill(terminal->job.program, endings[turn]);
    ck_assert_int_eq(terminal_await_exit(terminal), 128 + endings[turn]);
    ck_assert_int_eq(scratch_count(), 0);
    ck_assert(job_settings_are_restored(&terminal->job));
    terminal_free(terminal);
}
#else
TEST(a_build_without_cairo_says_so)
{
    scratch_enter();
    struct terminal *terminal = TERMINAL(0);
    terminal_await(terminal, "level 10 ");
    terminal_send(terminal, "s\r");
    terminal_await(terminal, "this build cannot write");
    terminal_quit(terminal);
}
#endif
