/* What a full disk, a closed pipe, a signal or a limit does to a command. */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "support/command.h"
#include "support/scratch.h"
#include "support/terminal.h"
#include "support/test.h"

/* Each writes more than a pipe holds, and the first two would go on for minutes or for ever. */
static const struct command_setup long_writers[] = {
    {.arguments = {"positions", "--to", "100000"}},
    {.arguments = {"positions", "--k", "120", "--to", "1e18"}},
    {.arguments = {"openings", "--to", "20000"}},
    {.arguments = {"sheet", "--level", "1000"}},
    {.arguments = {"sheet", "--level", "3000", "--format", "jsonl"}},
#ifdef HAVE_CAIRO
    {.arguments = {"sheet", "--level", "142", "--format", "svg"}},
#endif
};

static struct command_setup into_file(struct command_setup setup, const char *path)
{
    size_t count = 0;
    while (setup.arguments[count])
        count++;
    setup.arguments[count] = "-o";
    setup.arguments[count + 1] = path;
    return setup;
}

static void require_only_the_old_file(void)
{
    ck_assert_str_eq(buffer_text(scratch_read("file")), "old");
    ck_assert_int_eq(scratch_count(), 1);
}

TEST_EACH(a_closed_pipe_ends_it_quietly, COUNT_OF(long_writers))
{
    struct command command;
    command_start(&command, &long_writers[turn]);
    command_await(&command, "\n");
    command_stop_reading(&command);
    command_finish(&command);
    command_require(&command, 0, NULL);
    command_free(&command);
}

TEST(a_closed_pipe_ends_a_query_whose_input_is_still_open)
{
    struct command query;
    START(&query, .arguments = {"query", "-"});
    command_stop_reading(&query);
    command_send(&query, "3x20\n");
    ck_assert_int_eq(poll(&(struct pollfd){.fd = query.error_pipe, .events = POLLIN}, 1, -1), 1);
    command_finish(&query);
    command_require(&query, 0, "");
}

TEST_EACH(a_file_that_cannot_grow_leaves_the_old_one, COUNT_OF(long_writers))
{
    scratch_enter();
    scratch_write("file", "old");
    struct command_setup setup = into_file(long_writers[turn], "file");
    setup.file_size = 32768;
    command_require_failure(command_run(&setup), 1, "cannot write 'file': File too large");
    require_only_the_old_file();
}

TEST(a_full_device_is_a_failure)
{
    if (!test_can_run(access("/dev/full", W_OK) == 0, "/dev/full"))
        return;
    command_require_failure(RUN("query", "3x20", "-o", "/dev/full"), 1, "No space left");
    command_require_failure(RUN_WITH(.arguments = {"--help"}, .output_path = "/dev/full"), 1,
                            "cannot write the output: No space left");
}

TEST_EACH(a_signal_leaves_the_old_file_and_no_other, 4)
{
    const int number = (const int[]){SIGINT, SIGTERM, SIGHUP, SIGQUIT}[turn];
    scratch_enter();
    scratch_write("file", "old");
    struct command query;
    START(&query, .arguments = {"query", "-", "-o", "file"});
    command_send(&query, "3x20\n3x0\n");
    command_await(&query, "line 2");
    ck_assert_int_eq(scratch_count(), 2);
    kill(query.id, number);
    command_finish(&query);
    command_require(&query, COMMAND_SIGNALLED + number, "");
    require_only_the_old_file();
    command_free(&query);
}

TEST(long_work_shows_an_estimate_and_stops_on_ctrl_c)
{
    struct terminal *terminal =
        TERMINAL(.arguments = {"positions", "--to", "100000", "-o", "/dev/null"});
    terminal_await(terminal, " of 100,000: ");
    terminal_await(terminal, " left");
    terminal_send(terminal, "\003");
    ck_assert_int_eq(terminal_await_exit(terminal), COMMAND_SIGNALLED + SIGINT);
    terminal_free(terminal);
}

TEST(standard_output_by_name_is_appended_to)
{
    scratch_enter();
    scratch_write("log", "old\n");
    command_require(RUN_WITH(.arguments = {"periods", "--to-k", "0", "-o", "/dev/stdout"},
                             .output_path = "log"),
                    0, "");
    ck_assert_str_eq(buffer_text(scratch_read("log")), "old\nk\tperiod\tfrom_j\tpattern\n");
}

TEST(messages_stay_out_of_the_file_when_standard_error_is_closed)
{
    scratch_enter();
    command_require(
        RUN_WITH(.program = "sh",
                 .arguments = {"-c", "\"$0\" query 3x20 3x0 -o file 2>&-", test_program()}),
        2, "");
    ck_assert_ptr_null(strstr(buffer_text(scratch_read("file")), "3x0"));
}

TEST(control_characters_in_a_name_are_escaped)
{
    command_require_failure(RUN("stats", "--to", "5", "-o", "absent\n\033[2J/file"), 1,
                            "cannot write 'absent\\n\\x1b[2J/file'");
}

TEST(work_past_the_budget_is_refused_before_any_output)
{
    static const char *const lines[] = {
        "query 0,0,1e5 --memory 10M",
        "query 1e18,1e18,1e18 --format tsv",
        "sheet --k 1e18 --format tsv",
        "sheet --level 1e5 --format csv --memory 10M",
        "positions --to 1e18",
        "positions --to 1e18 --k 1e9",
        "openings --to 1e6 --memory 1G",
        "periods --to-k 1e18",
        "stats --to 1e18",
        "sheet --level 30000 --span 2001 --memory 10M",
    };
    scratch_enter();
    for (size_t at = 0; at < COUNT_OF(lines); at++)
        command_require_failure(command_run_words(lines[at]), 2, " of memory, and --memory is ");
}

#ifndef COMMAND_IS_SANITIZED
TEST(ulimit_sets_the_budget_whatever_is_asked_for)
{
    const uint64_t limit = UINT64_C(256) << 20;
    command_require_failure(RUN_WITH(.arguments = {"query", "1,1,100000"}, .address_space = limit),
                            2, "--memory is 128M");
    command_require_failure(
        RUN_WITH(.arguments = {"query", "1,1,100000", "--memory", "64G"}, .address_space = limit),
        2, "--memory is 224M, as this system allows no more");
    command_require(
        RUN_WITH(.arguments = {"query", "1,1,10000", "--memory", "64G"}, .address_space = limit), 0,
        NULL);
}
#endif

TEST(the_memory_that_a_refusal_names_is_enough)
{
    static const char *const lines[] = {
        "positions --to 300 --k 20 --with length",
        "positions --to 300 --with length",
#ifdef HAVE_CAIRO
        "sheet --level 300 --pass --size 500x500 --format png",
        "gallery --level 100,200 --mode length --size 800x400 --format png",
        "chart openings --to 3000 --size 500x400 --format png",
#endif
    };
    for (size_t at = 0; at < COUNT_OF(lines); at++) {
        char words[160], size[16];
        snprintf(words, sizeof words, "%s --memory 1K", lines[at]);
        const struct command *run = command_run_words(words);
        command_require_failure(run, 2, "needs about ");
        ck_assert_int_eq(
            sscanf(strstr(run->errors.bytes, "needs about "), "needs about %15s", size), 1);
        snprintf(words, sizeof words, "%s --memory %s", lines[at], size);
        command_require(command_run_words(words), 0, NULL);
    }
}
