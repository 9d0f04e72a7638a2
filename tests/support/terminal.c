#include "support/terminal.h"

#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"
#include "support/command.h"
#include "support/test.h"

/* In seconds. The first is only there to end a hang; the second outlasts the wait after Esc. */
static const double patience = 40, quiet = 0.07, tick = 0.01;

static struct winsize window_size(const struct terminal_setup *setup, int columns, int rows)
{
    const int known = !setup->no_pixel_size;
    const int width = setup->device_width ? setup->device_width : columns * EMULATOR_CELL_WIDTH;
    const int height = setup->device_height ? setup->device_height : rows * EMULATOR_CELL_HEIGHT;
    return (struct winsize){.ws_col = (unsigned short)columns,
                            .ws_row = (unsigned short)rows,
                            .ws_xpixel = (unsigned short)(known * width),
                            .ws_ypixel = (unsigned short)(known * height)};
}

struct terminal *terminal_start(const struct terminal_setup *setup)
{
    static const char *const usual[] = {
        "TERM=xterm-256color", "LC_ALL=C.UTF-8", "ESCDELAY=50", "NO_COLOR", "TMUX", "STY", "ZELLIJ",
        "SSH_CONNECTION",      "SSH_TTY",        "LINES",       "COLUMNS"};
    const char *changes[COUNT_OF(usual) + TERMINAL_MAX_WORDS + 1] = {NULL};
    memcpy(changes, usual, sizeof usual);
    memcpy(changes + COUNT_OF(usual), setup->environment, sizeof setup->environment);
    const char *command[TERMINAL_MAX_WORDS + 2] = {setup->program ? setup->program
                                                                  : test_program()};
    memcpy(command + 1, setup->arguments, sizeof setup->arguments);

    struct terminal *terminal = calloc(1, sizeof *terminal);
    require(terminal, "out of memory");
    terminal->setup = *setup;
    terminal->up = terminal->down =
        (struct link){.delay = setup->round_trip / 2, .bits_a_second = setup->bits_a_second};
    const int columns = setup->columns ? setup->columns : 80, rows = setup->rows ? setup->rows : 24;
    emulator_start(&terminal->emulator, setup->model, columns, rows);
    job_start(&terminal->job, command, changes, window_size(setup, columns, rows));
    return terminal;
}

void terminal_free(struct terminal *terminal)
{
    job_free(&terminal->job);
    emulator_free(&terminal->emulator);
    link_free(&terminal->up);
    link_free(&terminal->down);
    buffer_free(&terminal->unwritten);
    free(terminal);
}

void terminal_quit(struct terminal *terminal)
{
    terminal_keys(terminal, "Ctrl+C");
    const int status = terminal_await_exit(terminal);
    terminal_require(terminal, status == 0, "the program ended with status %d", status);
    terminal_free(terminal);
}

static void carry_input(struct terminal *terminal)
{
    struct buffer *replies = &terminal->emulator.replies, *unwritten = &terminal->unwritten;
    if (!terminal->setup.hold_replies) {
        link_send(&terminal->up, replies->bytes, replies->length);
        buffer_clear(replies);
    }
    link_receive(&terminal->up, unwritten);
    const ssize_t count = unwritten->length > 0 && terminal->job.master >= 0
                              ? write(terminal->job.master, unwritten->bytes, unwritten->length)
                              : 0;
    if (count > 0) {
        unwritten->length -= (size_t)count;
        memmove(unwritten->bytes, unwritten->bytes + count, unwritten->length);
    }
}

static void carry_output(struct terminal *terminal)
{
    char bytes[4096];
    for (ssize_t count; terminal->job.master >= 0 &&
                        (count = read(terminal->job.master, bytes, sizeof bytes)) > 0;)
        link_send(&terminal->down, bytes, (size_t)count);
    struct buffer arrived = {0};
    link_receive(&terminal->down, &arrived);
    emulator_write(&terminal->emulator, buffer_text(&arrived), arrived.length);
    terminal->received += arrived.length;
    buffer_free(&arrived);
}

/* Moves whatever can move, after waiting up to a tick for it. */
static void carry(struct terminal *terminal)
{
    struct pollfd waits[] = {
        {terminal->job.line, POLLIN, 0},
        {terminal->job.master, terminal->unwritten.length > 0 ? POLLIN | POLLOUT : POLLIN, 0},
    };
    const double seconds = fmin(tick, fmin(link_wait(&terminal->up), link_wait(&terminal->down)));
    poll(waits, COUNT_OF(waits), (int)ceil(seconds * 1000));
    if (waits[0].revents)
        job_hear(&terminal->job);
    carry_output(terminal);
    carry_input(terminal);
}

static bool is_under_way(const struct terminal *terminal)
{
    return terminal->up.first || terminal->down.first ||
           (terminal->unwritten.length > 0 && terminal->job.state == JOB_RUNNING);
}

static bool is_mid_frame(const struct terminal *terminal)
{
    return terminal->emulator.modes.mid_frame && terminal->job.state == JOB_RUNNING;
}

double terminal_wait_begins(struct terminal *terminal)
{
    const double since = clock_seconds();
    if (is_mid_frame(terminal))
        terminal_wait_more(terminal, since, "the end of a frame");
    return since;
}

void terminal_wait_more(struct terminal *terminal, double since, const char *for_what)
{
    terminal_require(terminal, terminal->job.state != JOB_ENDED || is_under_way(terminal),
                     "the program ended with status %d, in the wait for: %s", terminal->job.status,
                     for_what);
    do {
        terminal_require(terminal, clock_seconds() < since + patience, "waited in vain for: %s",
                         for_what);
        carry(terminal);
    } while (is_mid_frame(terminal));
}

void terminal_await(struct terminal *terminal, const char *text)
{
    for (const double since = terminal_wait_begins(terminal); !terminal_shows(terminal, text);)
        terminal_wait_more(terminal, since, text);
}

void terminal_await_gone(struct terminal *terminal, const char *text)
{
    char for_what[200];
    snprintf(for_what, sizeof for_what, "the end of %s", text);
    for (const double since = terminal_wait_begins(terminal); terminal_shows(terminal, text);)
        terminal_wait_more(terminal, since, for_what);
}

void terminal_settle(struct terminal *terminal)
{
    const double since = clock_seconds();
    for (double last_busy = since, now = since; now < last_busy + quiet;) {
        terminal_require(terminal, now < since + patience, "the program never comes to rest");
        const size_t received = terminal->received;
        const bool idle = job_is_idle(&terminal->job) && !is_under_way(terminal);
        carry(terminal);
        now = clock_seconds();
        if (!idle || terminal->received != received || !job_is_idle(&terminal->job))
            last_busy = now;
    }
}

void terminal_pass_time(struct terminal *terminal, double seconds)
{
    for (const double until = clock_seconds() + seconds; clock_seconds() < until;)
        carry(terminal);
}

int terminal_await_exit(struct terminal *terminal)
{
    terminal_until(terminal, terminal->job.state == JOB_ENDED && !is_under_way(terminal));
    return terminal->job.status;
}

void terminal_send(struct terminal *terminal, const char *bytes)
{
    link_send(&terminal->up, bytes, strlen(bytes));
    carry_input(terminal);
}

static void append_key(struct buffer *out, const char *name)
{
    static const char *const sequences[][2] = {
        {"Space", " "},          {"Enter", "\r"},
        {"Esc", "\033"},         {"Tab", "\t"},
        {"Shift+Tab", "\033[Z"}, {"Backspace", "\177"},
        {"Insert", "\033[2~"},   {"Delete", "\033[3~"},
        {"PgUp", "\033[5~"},     {"PgDn", "\033[6~"},
        {"Home", "\033[H"},      {"End", "\033[F"},
        {"Up", "\033[A"},        {"Shift+Up", "\033[1;2A"},
        {"Down", "\033[B"},      {"Shift+Down", "\033[1;2B"},
        {"Right", "\033[C"},     {"Shift+Right", "\033[1;2C"},
        {"Left", "\033[D"},      {"Shift+Left", "\033[1;2D"},
        {"F1", "\033OP"},
    };
    for (size_t at = 0; at < COUNT_OF(sequences); at++) {
        if (strcmp(name, sequences[at][0]) == 0) {
            buffer_printf(out, "%s", sequences[at][1]);
            return;
        }
    }
    const size_t length = strlen(name), prefix = strlen("Ctrl+");
    uint32_t character;
    if (length == prefix + 1 && strncmp(name, "Ctrl+", prefix) == 0) {
        buffer_printf(out, "%c", name[prefix] - '@');
    } else {
        require(utf8_decode(name, length, &character) == length, "no key is called %s", name);
        buffer_append(out, name, length);
    }
}

void terminal_keys(struct terminal *terminal, const char *names)
{
    struct buffer bytes = {0};
    while (*(names += strspn(names, " ")) != '\0') {
        char name[sizeof(struct key)];
        const size_t length = strcspn(names, " ");
        snprintf(name, sizeof name, "%.*s", (int)length, names);
        append_key(&bytes, name);
        names += length;
    }
    terminal_send(terminal, buffer_text(&bytes));
    buffer_free(&bytes);
}

void terminal_mouse(struct terminal *terminal, enum mouse_action action, int x, int y)
{
    static const int codes[] = {
        [MOUSE_HOVER] = 35,  [MOUSE_PRESS] = 0,     [MOUSE_DRAG] = 32,
        [MOUSE_RELEASE] = 0, [MOUSE_WHEEL_UP] = 64, [MOUSE_WHEEL_DOWN] = 65};
    const struct modes *modes = &terminal->emulator.modes;
    terminal_until(terminal, modes->hovers && modes->sgr_mouse);
    char report[48];
    snprintf(report, sizeof report, "\033[<%d;%d;%d%c", codes[action], x + 1, y + 1,
             action == MOUSE_RELEASE ? 'm' : 'M');
    terminal_send(terminal, report);
}

void terminal_click(struct terminal *terminal, int x, int y)
{
    terminal_mouse(terminal, MOUSE_PRESS, x, y);
    terminal_mouse(terminal, MOUSE_RELEASE, x, y);
}

void terminal_resize(struct terminal *terminal, int columns, int rows)
{
    carry_output(terminal);
    emulator_resize(&terminal->emulator, columns, rows);
    const struct winsize size = window_size(&terminal->setup, columns, rows);
    ioctl(terminal->job.master, TIOCSWINSZ, &size);
}

bool terminal_shows(struct terminal *terminal, const char *text)
{
    return strstr(terminal_text(terminal), text) != NULL;
}

struct place terminal_find(struct terminal *terminal, const char *text)
{
    terminal_await(terminal, text);
    const char *at = terminal_text(terminal), *found = strstr(at, text);
    struct place place = {0, 0};
    while (at < found) {
        uint32_t character;
        at += utf8_decode(at, (size_t)(found - at), &character);
        place = character == '\n' ? (struct place){0, place.y + 1}
                                  : (struct place){place.x + 1, place.y};
        if (place.x < terminal->emulator.columns &&
            terminal_cell(terminal, place.x, place.y).glyph == GLYPH_COVERED)
            place.x++;
    }
    return place;
}

struct cell terminal_cell(const struct terminal *terminal, int x, int y)
{
    return emulator_cell(&terminal->emulator, x, y);
}

const char *terminal_text(struct terminal *terminal)
{
    return emulator_text(&terminal->emulator);
}

void terminal_print(struct terminal *terminal)
{
    fprintf(stderr, "The screen:\n%s", terminal_text(terminal));
}

bool terminal_find_program(const char *name, char path[TERMINAL_PATH_SIZE])
{
    const struct command *search =
        RUN_WITH(.program = "/bin/sh",
                 .arguments = {"-c", "PATH=$PATH:/usr/sbin; command -v \"$0\"", name});
    const char *found = buffer_text(&search->output);
    snprintf(path, TERMINAL_PATH_SIZE, "%.*s", (int)strcspn(found, "\n"), found);
    return test_can_run(search->status == 0, name);
}

double terminal_cpu_seconds(const struct terminal *terminal)
{
    clockid_t clock;
    struct timespec used = {0};
    require(clock_getcpuclockid(terminal->job.program, &clock) == 0 &&
                clock_gettime(clock, &used) == 0,
            "the program's CPU time is unknown");
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}
