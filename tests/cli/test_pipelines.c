/* Commands among other programs: a reader that leaves, and pipes that are set not to block. */
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "support/command.h"
#include "support/test.h"

enum { READ_END, WRITE_END };

/* Runs the words with this file in place of a standard stream, which is "<", ">" or "2>". */
static void start_with(struct command *command, const char *words, const char *stream, int file)
{
    enum { SHELL_FILE = 9 }; /* a shell need not know higher ones */
    char script[256];
    snprintf(script, sizeof script, "exec \"$0\" %s %s&%d", words, stream, SHELL_FILE);
    require(file != SHELL_FILE && dup2(file, SHELL_FILE) == SHELL_FILE, "out of files");
    START(command, .program = "sh", .arguments = {"-c", script, test_program()});
    close(SHELL_FILE);
}

static void keep_from_command(const int ends[2])
{
    fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
}

/* Whether it has ended, or has complained, in this time; -1 is for ever. */
static bool await_end(const struct command *command, int milliseconds)
{
    return poll(&(struct pollfd){.fd = command->error_pipe, .events = POLLIN}, 1, milliseconds) > 0;
}

/* Its input stays open, so no write will ever fail. */
TEST_EACH(a_command_that_waits_ends_when_its_reader_goes, 2)
{
    int ends[2];
    ck_assert_int_eq(turn ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends), 0);
    keep_from_command(ends);
    struct command query;
    start_with(&query, "query -", ">", ends[WRITE_END]);
    command_send(&query, "3x20\n");
    char answer[256];
    ck_assert_int_gt(read(ends[READ_END], answer, sizeof answer), 0);
    close(ends[READ_END]);
    ck_assert(await_end(&query, -1));
    command_finish(&query);
    command_require(&query, 0, "");
}

/* Each is silent for long. How soon it ends is a figure of the benchmark. */
static const struct command_setup silent_solvers[] = {
    {.arguments = {"openings", "--from", "2e5", "--to", "2e5"}},
    {.arguments = {"query", "3x2e5"}},
    {.arguments = {"stats", "--to", "2e5"}},
    {.arguments = {"sheet", "--level", "2e4", "--format", "csv"}},
};

TEST_EACH(a_command_that_solves_ends_quietly_too, COUNT_OF(silent_solvers))
{
    struct command command;
    command_start(&command, &silent_solvers[turn]);
    command_stop_reading(&command);
    command_finish(&command);
    command_require(&command, 0, "");
}

TEST(a_refusal_does_not_need_a_reader)
{
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    close(ends[READ_END]);
    struct command query;
    start_with(&query, "query 3x0", ">", ends[WRITE_END]);
    command_finish(&query);
    command_require_failure(&query, 2, "needs a square");
    command_free(&query);
}

TEST(input_that_does_not_block_is_waited_for)
{
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    keep_from_command(ends);
    fcntl(ends[READ_END], F_SETFL, O_NONBLOCK);
    struct command query;
    start_with(&query, "query -", "<", ends[READ_END]);
    ck_assert(!await_end(&query, 300));
    ck_assert_int_eq(write(ends[WRITE_END], "3x20\n", 5), 5);
    command_await(&query, "(9,0,11)");
    close(ends[WRITE_END]);
    command_finish(&query);
    command_require(&query, 0, NULL);
    ck_assert(fcntl(ends[READ_END], F_GETFL) & O_NONBLOCK);
    command_free(&query);
}

/* Each writes much more than a pipe holds. */
static const char *const big_writers[][2] = {
    {"positions --to 400", ">"},
    {"sheet --level 500", ">"},
    {"query \"[3x2,$(yes 3x0, | head -n 3000)]\"", "2>"},
#ifdef HAVE_CAIRO
    {"sheet --level 142 --format svg", ">"},
    {"sheet --level 142 --format png", ">"},
#endif
};

TEST_EACH(output_that_does_not_block_is_waited_for, COUNT_OF(big_writers))
{
    struct buffer got[2] = {0};
    int statuses[2];
    for (int waits = 0; waits < 2; waits++) {
        int ends[2];
        ck_assert_int_eq(pipe(ends), 0);
        keep_from_command(ends);
        fcntl(ends[WRITE_END], F_SETFL, waits ? O_NONBLOCK : 0);
        char words[128];
        snprintf(words, sizeof words, "%s >/dev/null", big_writers[turn][0]);
        struct command command;
        start_with(&command, words, big_writers[turn][1], ends[WRITE_END]);
        /* The reading starts when the pipe is full, and is slower than the writing. */
        while (poll(&(struct pollfd){.fd = ends[WRITE_END], .events = POLLOUT}, 1, 0) > 0)
            poll(NULL, 0, 1);
        close(ends[WRITE_END]);
        char bytes[16];
        for (ssize_t length; (length = read(ends[READ_END], bytes, sizeof bytes)) > 0;)
            buffer_append(&got[waits], bytes, (size_t)length);
        close(ends[READ_END]);
        command_finish(&command);
        statuses[waits] = command.status;
        command_free(&command);
    }
    ck_assert_int_eq(statuses[1], statuses[0]);
    ck_assert_uint_eq(got[1].length, got[0].length);
    ck_assert(memcmp(buffer_text(&got[1]), buffer_text(&got[0]), got[0].length) == 0);
    buffer_free(&got[0]);
    buffer_free(&got[1]);
}
