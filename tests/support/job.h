/* A program on a pseudo-terminal, as the foreground job of a stand-in for the user's shell. */
#ifndef CHOMP3_TESTS_SUPPORT_JOB_H
#define CHOMP3_TESTS_SUPPORT_JOB_H

#include <stdbool.h>
#include <sys/ioctl.h>
#include <sys/types.h>
#include <termios.h>

enum job_state { JOB_RUNNING, JOB_STOPPED, JOB_ENDED };

struct job {
    pid_t program, shell;
    int master, slave;
    int line; /* to the shell; readable when it has news */
    struct termios first_settings;
    enum job_state state;
    int status; /* once ended: the exit status, or 128 plus the signal */
};

/* Both lists end in NULL. `changes` to the environment are "NAME=value", or "NAME" to unset it. */
void job_start(struct job *job, const char *const *command, const char *const *changes,
               struct winsize size);

/* Kills the program if it is still there. */
void job_free(struct job *job);

/* Takes the shell's news, and waits for it if there is none. */
void job_hear(struct job *job);

/* The shell's `fg` and `bg`. */
void job_continue(struct job *job, bool foreground);

/* Closes the terminal. The shell stays, and so the program gets no SIGHUP. */
void job_hang_up(struct job *job);

/* Has it read all of its input, and are its threads asleep, as far as this system tells? */
bool job_is_idle(const struct job *job);

/* How often its first thread has gone to sleep, as far as this system tells. */
long job_wakings(const struct job *job);

/* The most memory that it has had, in bytes; 0 if this system does not tell. */
long job_peak_memory(const struct job *job);

bool job_settings_are_restored(const struct job *job);

/* The input that the shell would now read. It is good until the next call. */
const char *job_unread_input(const struct job *job);

#endif
