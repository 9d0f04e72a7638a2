#include "term/input/tmux_watch.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/number.h"

/* NOLINTNEXTLINE(readability-redundant-declaration): only glibc declares it. */
extern char **environ;

/* The seconds between questions. Without passthrough there is nothing to keep up with. */
static const double intervals[] = {[TMUX_OUT_OF_REACH] = INFINITY,
                                   [TMUX_NO_PASSTHROUGH] = INFINITY,
                                   [TMUX_DETACHED] = 1,
                                   [TMUX_HIDDEN] = 0.5,
                                   [TMUX_BEHIND] = 0.25,
                                   [TMUX_SHOWN] = 1};
static const double least_interval = 0.25;

int tmux_pane(void)
{
    const char *pane = getenv("TMUX_PANE");
    int64_t number;
    const bool is_named = getenv("TMUX") && pane && pane[0] == '%' &&
                          number_parse(pane + 1, &number, NULL) == STATUS_OK && number <= INT32_MAX;
    return is_named ? (int)number : -1;
}

/* The tmux on PATH may be another version than the server, which would refuse it. $TMUX has the
 * server's process after its socket. */
static void find_program(char *path, size_t size)
{
    const char *server = getenv("TMUX"), *process = server ? strchr(server, ',') : NULL;
    char link[48], target[4096] = "";
    snprintf(link, sizeof link, "/proc/%ld/exe", process ? strtol(process + 1, NULL, 10) : 0);
    const bool is_tmux = readlink(link, target, sizeof target - 1) > 0 && strstr(target, "/tmux");
    snprintf(path, size, "%s", is_tmux ? link : "tmux");
}

static bool spawn(int output, pid_t *child)
{
    char program[48];
    find_program(program, sizeof program);
    char *pane = getenv("TMUX_PANE"), of_pane[] = TMUX_PANE_FORMAT,
         of_client[] = TMUX_CLIENT_FORMAT;
    char *const words[] = {"tmux", "display-message", "-p", "-t",      pane, of_pane,
                           ";",    "list-clients",    "-F", of_client, NULL};
    posix_spawn_file_actions_t files;
    if (posix_spawn_file_actions_init(&files) != 0)
        return false;
    const bool has_started =
        posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO) == 0 &&
        posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0) == 0 &&
        posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0) == 0 &&
        posix_spawnp(child, program, &files, NULL, words, environ) == 0;
    posix_spawn_file_actions_destroy(&files);
    return has_started;
}

static void ask(struct tmux_watch *watch, double now)
{
    watch->last_asked = now;
    watch->due = INFINITY;
    int ends[2];
    if (pipe(ends) != 0)
        return;
    watch->outlet = ends[0];
    fcntl(watch->outlet, F_SETFL, O_NONBLOCK);
    if (!spawn(ends[1], &watch->child)) {
        watch->child = 0;
        close(watch->outlet);
    }
    close(ends[1]);
}

static void end_question(struct tmux_watch *watch)
{
    if (watch->child) {
        kill(watch->child, SIGKILL);
        while (waitpid(watch->child, NULL, 0) < 0 && errno == EINTR)
            continue;
        close(watch->outlet);
    }
    watch->child = 0;
    watch->owed = 0;
    buffer_free(&watch->answer);
}

void tmux_watch_start(struct tmux_watch *watch, double time)
{
    end_question(watch);
    watch->is_on = true;
    watch->due = time;
}

void tmux_watch_stop(struct tmux_watch *watch)
{
    end_question(watch);
    watch->is_on = false;
}

void tmux_watch_hurry(struct tmux_watch *watch, double now)
{
    watch->due = fmin(watch->due, fmax(now, watch->last_asked + least_interval));
}

void tmux_watch_check(struct tmux_watch *watch, size_t bytes, double now)
{
    /* An answer that is under way may be from before them, or from after. */
    watch->owed += watch->child ? 0 : bytes;
    tmux_watch_hurry(watch, now);
}

/* Once behind, tmux writes nothing until its redraw is out. */
static bool is_behind(const struct tmux_view *before, const struct tmux_view *now, uint64_t owed)
{
    const uint64_t least = before->state == TMUX_BEHIND ? 1 : owed * (uint64_t)now->viewer_count;
    return now->state == TMUX_SHOWN && now->viewers == before->viewers &&
           now->written - before->written < least;
}

/* False while there is more to come. */
static bool read_answer(struct tmux_watch *watch)
{
    char bytes[1024];
    ssize_t count;
    while ((count = read(watch->outlet, bytes, sizeof bytes)) > 0)
        buffer_append(&watch->answer, bytes, (size_t)count);
    return count == 0 || (errno != EAGAIN && errno != EINTR);
}

bool tmux_watch_poll(struct tmux_watch *watch, double now, struct tmux_view *view)
{
    if (!watch->child && now < tmux_watch_deadline(watch))
        return false;
    if (!watch->child)
        ask(watch, now);
    if (watch->child && !read_answer(watch))
        return false;
    const char *device = ttyname(STDIN_FILENO);
    const struct tmux_view before = *view;
    *view = tmux_view_read(buffer_text(&watch->answer), device ? device : "?");
    if (is_behind(&before, view, watch->owed))
        view->state = TMUX_BEHIND;
    end_question(watch);
    watch->due = fmin(watch->due, now + intervals[view->state]);
    return true;
}

int tmux_watch_descriptor(const struct tmux_watch *watch)
{
    return watch->child ? watch->outlet : -1;
}

double tmux_watch_deadline(const struct tmux_watch *watch)
{
    return watch->is_on && !watch->child ? watch->due : INFINITY;
}
