#include "support/command.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

enum { CANNOT_RUN = 127, READ_END = 0, WRITE_END = 1 };

#ifdef __APPLE__
enum { RESIDENT_UNIT = 1 };
#else
enum { RESIDENT_UNIT = 1024 };
#endif

static void make_pipe(int ends[2])
{
    require(pipe(ends) == 0, "out of files");
    fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
}

static void close_pipe(int *end)
{
    if (*end >= 0)
        close(*end);
    *end = -1;
}

static _Noreturn void become_program(const struct command_setup *setup, const char *program)
{
    /* Whatever ran the tests may have ignored these. */
    static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};
    for (size_t at = 0; at < COUNT_OF(signals); at++)
        signal(signals[at], SIG_DFL);
    for (const char *const *change = setup->environment; *change; change++)
        putenv((char *)*change);
    if (setup->output_path)
        dup2(open(setup->output_path, O_WRONLY | O_CREAT | O_APPEND, 0666), STDOUT_FILENO);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (setup->file_size)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){setup->file_size, setup->file_size});
    if (setup->address_space)
        setrlimit(RLIMIT_AS, &(struct rlimit){setup->address_space, setup->address_space});

    const char *words[COMMAND_MAX_WORDS + 2] = {program};
    memcpy(words + 1, setup->arguments, sizeof setup->arguments);
    execvp(program, (char *const *)words);
    perror(program);
    _exit(CANNOT_RUN);
}

void command_start(struct command *command, const struct command_setup *setup)
{
    const char *program = setup->program ? setup->program : test_program();
    int input[2], output[2], errors[2];
    make_pipe(input);
    make_pipe(output);
    make_pipe(errors);
    signal(SIGPIPE, SIG_IGN);
    *command = (struct command){.id = fork(),
                                .input_pipe = input[WRITE_END],
                                .output_pipe = output[READ_END],
                                .error_pipe = errors[READ_END]};
    require(command->id >= 0, "cannot fork");
    if (command->id == 0) {
        dup2(input[READ_END], STDIN_FILENO);
        dup2(output[WRITE_END], STDOUT_FILENO);
        dup2(errors[WRITE_END], STDERR_FILENO);
        become_program(setup, program);
    }
    close(input[READ_END]);
    close(output[WRITE_END]);
    close(errors[WRITE_END]);
    fcntl(command->input_pipe, F_SETFL, O_NONBLOCK);
}

static void take_from(int *end, struct buffer *into)
{
    char bytes[64 * 1024];
    const ssize_t length = read(*end, bytes, sizeof bytes);
    if (length > 0)
        buffer_append(into, bytes, (size_t)length);
    else
        close_pipe(end);
}

/* Waits until something can be read, or written if `sending`, and reads. The runner ends a hang. */
static void exchange(struct command *command, bool sending)
{
    struct pollfd ends[] = {{command->output_pipe, POLLIN, 0},
                            {command->error_pipe, POLLIN, 0},
                            {sending ? command->input_pipe : -1, POLLOUT, 0}};
    poll(ends, COUNT_OF(ends), -1);
    if (ends[0].revents)
        take_from(&command->output_pipe, &command->output);
    if (ends[1].revents)
        take_from(&command->error_pipe, &command->errors);
}

static bool is_talking(const struct command *command)
{
    return command->output_pipe >= 0 || command->error_pipe >= 0;
}

void command_send(struct command *command, const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        exchange(command, true);
        const ssize_t written = write(command->input_pipe, text, left);
        if (written < 0 && errno != EAGAIN)
            return;
        text += written > 0 ? written : 0;
        left -= written > 0 ? (size_t)written : 0;
    }
}

void command_await(struct command *command, const char *text)
{
    while (!strstr(buffer_text(&command->output), text) &&
           !strstr(buffer_text(&command->errors), text)) {
        require(is_talking(command), "it ended without saying '%s': %.500s", text,
                buffer_text(&command->errors));
        exchange(command, false);
    }
}

void command_stop_reading(struct command *command)
{
    close_pipe(&command->output_pipe);
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

void command_finish(struct command *command)
{
    close_pipe(&command->input_pipe);
    while (is_talking(command))
        exchange(command, false);
    int status;
    struct rusage usage;
    require(wait4(command->id, &status, 0, &usage) == command->id, "the program is lost");
    command->status =
        WIFEXITED(status) ? WEXITSTATUS(status) : COMMAND_SIGNALLED + WTERMSIG(status);
    command->cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    command->peak_bytes = (uint64_t)usage.ru_maxrss * RESIDENT_UNIT;
}

void command_free(struct command *command)
{
    buffer_free(&command->output);
    buffer_free(&command->errors);
}

const struct command *command_run(const struct command_setup *setup)
{
    /* The last run is freed late, as its output may be this one's input. */
    static struct command last;
    struct command command;
    command_start(&command, setup);
    command_send(&command, setup->input ? setup->input : "");
    command_finish(&command);
    command_free(&last);
    last = command;
    return &last;
}

const struct command *command_run_words(const char *words)
{
    char copy[1024];
    snprintf(copy, sizeof copy, "%s", words);
    struct command_setup setup = {0};
    size_t count = 0;
    for (char *rest, *word = strtok_r(copy, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        require(count < COMMAND_MAX_WORDS, "too many words");
        setup.arguments[count++] = word;
    }
    return command_run(&setup);
}

void command_require(const struct command *command, int status, const char *output)
{
    const char *errors = buffer_text(&command->errors);
    require(command->status == status && (status != 0 || *errors == '\0'),
            "status %d, for %d; errors: %.1000s", command->status, status, errors);
    const char *actual = buffer_text(&command->output);
    if (!output || strcmp(actual, output) == 0)
        return;
    size_t line = 0;
    for (size_t at = 0; actual[at] == output[at]; at++)
        line = actual[at] == '\n' ? at + 1 : line;
    ck_abort_msg("from byte %zu the output is\n%.300s\nand should be\n%.300s", line, actual + line,
                 output + line);
}

void command_require_failure(const struct command *command, int status, const char *words)
{
    const char *errors = buffer_text(&command->errors);
    require(strstr(errors, words), "'%s' is not in the errors: %.1000s", words, errors);
    command_require(command, status, "");
}
