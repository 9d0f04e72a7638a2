#include "support/job.h"

#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

enum { CANNOT_RUN = 127, SIGNAL_BASE = 128, LAST_USUAL_SIGNAL = 31 };

static void change_environment(const char *const *changes)
{
    for (; *changes; changes++) {
        if (strchr(*changes, '='))
            putenv((char *)*changes);
        else
            unsetenv(*changes);
    }
}

static _Noreturn void run_program(int slave, const char *const *command)
{
    setpgid(0, 0);
    tcsetpgrp(slave, getpid());
    for (int number = 1; number <= LAST_USUAL_SIGNAL; number++)
        signal(number, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (int stream = 0; stream <= STDERR_FILENO; stream++)
        dup2(slave, stream);
    execvp(command[0], (char *const *)command);
    perror(command[0]);
    _exit(CANNOT_RUN);
}

/* Sends the program's id, and then each status that it waits for. After each, it reads an order. */
static _Noreturn void run_shell(int slave, int line, const char *const *command)
{
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    signal(SIGHUP, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);
    const pid_t program = fork();
    if (program == 0)
        run_program(slave, command);
    int news = program;
    send(line, &news, sizeof news, MSG_NOSIGNAL);
    while (waitpid(program, &news, WUNTRACED) == program) {
        tcsetpgrp(slave, getpid());
        send(line, &news, sizeof news, MSG_NOSIGNAL);
        bool foreground = false;
        const bool ordered = recv(line, &foreground, sizeof foreground, 0) > 0;
        if (foreground)
            tcsetpgrp(slave, program);
        if (WIFSTOPPED(news))
            kill(-program, ordered ? SIGCONT : SIGKILL);
    }
    _exit(EXIT_SUCCESS);
}

static int receive_news(const struct job *job)
{
    int news;
    require(recv(job->line, &news, sizeof news, MSG_WAITALL) == sizeof news, "the shell has gone");
    return news;
}

void job_start(struct job *job, const char *const *command, const char *const *changes,
               struct winsize size)
{
    *job = (struct job){.master = posix_openpt(O_RDWR | O_NOCTTY)};
    require(job->master >= 0 && grantpt(job->master) == 0 && unlockpt(job->master) == 0,
            "no pseudo-terminal is to be had");
    job->slave = open(ptsname(job->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    int line[2];
    require(job->slave >= 0 && socketpair(AF_UNIX, SOCK_STREAM, 0, line) == 0, "out of files");
    fcntl(line[0], F_SETFD, FD_CLOEXEC);
    fcntl(line[1], F_SETFD, FD_CLOEXEC);
    fcntl(job->master, F_SETFD, FD_CLOEXEC);
    fcntl(job->master, F_SETFL, O_NONBLOCK);
    ioctl(job->master, TIOCSWINSZ, &size);
    tcgetattr(job->slave, &job->first_settings);

    job->shell = fork();
    require(job->shell >= 0, "cannot fork");
    if (job->shell == 0) {
        close(job->master);
        close(line[0]);
        change_environment(changes);
        run_shell(job->slave, line[1], command);
    }
    close(line[1]);
    job->line = line[0];
    job->program = receive_news(job);
    require(job->program > 0, "cannot fork");
}

void job_free(struct job *job)
{
    if (job->state != JOB_ENDED)
        kill(job->program, SIGKILL);
    job_hang_up(job);
    shutdown(job->line, SHUT_RDWR);
    close(job->line);
    close(job->slave);
    waitpid(job->shell, NULL, 0);
}

void job_hear(struct job *job)
{
    const int status = receive_news(job);
    job->state = WIFSTOPPED(status) ? JOB_STOPPED : JOB_ENDED;
    if (job->state == JOB_ENDED)
        job->status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_BASE + WTERMSIG(status);
}

void job_continue(struct job *job, bool foreground)
{
    require(job->state == JOB_STOPPED, "the program is not stopped");
    send(job->line, &foreground, sizeof foreground, MSG_NOSIGNAL);
    job->state = JOB_RUNNING;
}

void job_hang_up(struct job *job)
{
    if (job->master >= 0)
        close(job->master);
    job->master = -1;
}

static bool has_input(const struct job *job)
{
    return poll(&(struct pollfd){.fd = job->slave, .events = POLLIN}, 1, 0) > 0;
}

static bool is_asleep(const char *stat_path)
{
    char state = 'S';
    FILE *file = fopen(stat_path, "r");
    if (!file)
        return true;
    const bool asleep = fscanf(file, "%*[^)]) %c", &state) != 1 || state == 'S';
    fclose(file);
    return asleep;
}

bool job_is_idle(const struct job *job)
{
    if (job->state != JOB_RUNNING)
        return true;
    bool idle = !has_input(job);
    char pattern[64];
    snprintf(pattern, sizeof pattern, "/proc/%ld/task/*/stat", (long)job->program);
    glob_t threads = {0};
    glob(pattern, 0, NULL, &threads);
    for (size_t at = 0; idle && at < threads.gl_pathc; at++)
        idle = is_asleep(threads.gl_pathv[at]);
    globfree(&threads);
    return idle;
}

static long status_figure(const struct job *job, const char *name)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/%ld/status", (long)job->program);
    FILE *file = fopen(line, "r");
    long figure = 0;
    while (file && fgets(line, sizeof line, file))
        if (strncmp(line, name, strlen(name)) == 0)
            figure = strtol(line + strlen(name), NULL, 10);
    if (file)
        fclose(file);
    return figure;
}

long job_wakings(const struct job *job)
{
    return status_figure(job, "voluntary_ctxt_switches:");
}

long job_peak_memory(const struct job *job)
{
    return status_figure(job, "VmHWM:") * 1024;
}

bool job_settings_are_restored(const struct job *job)
{
    const struct termios *first = &job->first_settings;
    struct termios now = *first;
    return tcgetattr(job->slave, &now) == 0 && now.c_iflag == first->c_iflag &&
           now.c_oflag == first->c_oflag && now.c_cflag == first->c_cflag &&
           now.c_lflag == first->c_lflag && memcmp(now.c_cc, first->c_cc, sizeof now.c_cc) == 0;
}

const char *job_unread_input(const struct job *job)
{
    /* A line editor reads without waiting for the end of the line. */
    struct termios settings, editing;
    tcgetattr(job->slave, &settings);
    editing = settings;
    editing.c_lflag &= ~(tcflag_t)ICANON;
    tcsetattr(job->slave, TCSANOW, &editing);
    static char input[256];
    const ssize_t length = has_input(job) ? read(job->slave, input, sizeof input - 1) : 0;
    input[length > 0 ? length : 0] = '\0';
    tcsetattr(job->slave, TCSANOW, &settings);
    return input;
}
