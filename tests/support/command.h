/* The real binary with no terminal, as a script would run it:
 *
 *     const struct command *run = RUN("query", "3x20");
 *     command_require(run, 0, "...its whole output...");
 *
 * What RUN() and RUN_WITH() return is good until the next of either. */
#ifndef CHOMP3_TESTS_SUPPORT_COMMAND_H
#define CHOMP3_TESTS_SUPPORT_COMMAND_H

#include <stdint.h>
#include <sys/types.h>

#include "base/buffer.h"

enum { COMMAND_MAX_WORDS = 32, COMMAND_SIGNALLED = 128 };

struct command_setup {
    const char *program; /* NULL for the one under test */
    const char *arguments[COMMAND_MAX_WORDS];
    const char *environment[COMMAND_MAX_WORDS]; /* "NAME=value" */
    const char *input;                          /* for RUN_WITH() */
    const char *output_path;                    /* standard output goes there, and is not kept */
    uint64_t address_space, file_size;          /* as ulimit -v and -f, in bytes; 0 for no limit */
};

struct command {
    struct buffer output, errors;
    /* Once it has ended. */
    int status; /* the exit status, or COMMAND_SIGNALLED plus the signal */
    double cpu_seconds;
    uint64_t peak_bytes;

    pid_t id;
    int input_pipe, output_pipe, error_pipe; /* -1 once closed */
};

#define RUN(...) RUN_WITH(.arguments = {__VA_ARGS__})
#define RUN_WITH(...) command_run(&(struct command_setup){__VA_ARGS__})
const struct command *command_run(const struct command_setup *setup);

/* Runs words with spaces between them, as a shell would if there are no quotes. */
const struct command *command_run_words(const char *words);

/* For a conversation: start, send and await as need be, finish, free. */
#define START(command, ...) command_start((command), &(struct command_setup){__VA_ARGS__})
void command_start(struct command *command, const struct command_setup *setup);
void command_send(struct command *command, const char *text);
/* Until the text is in the output or the errors. */
void command_await(struct command *command, const char *text);
/* As `head` does when it has seen enough. */
void command_stop_reading(struct command *command);
/* Ends its input, and reads until it has ended. */
void command_finish(struct command *command);
void command_free(struct command *command);

/* It ended so, and its errors are empty if the status is 0. A NULL output is not compared. */
void command_require(const struct command *command, int status, const char *output);
/* It ended so, with no output, and with these words in its errors. */
void command_require_failure(const struct command *command, int status, const char *words);

/* The sanitizers reserve terabytes of address space, and keep what is freed. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define COMMAND_IS_SANITIZED 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define COMMAND_IS_SANITIZED 1
#endif
#endif

#endif
