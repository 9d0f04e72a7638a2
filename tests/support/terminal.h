/* The real binary on a pseudo-terminal, as a user would meet it:
 *
 *     struct terminal *terminal = TERMINAL(.arguments = {"--level", "20"});
 *     terminal_await(terminal, "level 20");
 *     terminal_keys(terminal, ". Shift+Left Esc");
 *     terminal_quit(terminal);
 *
 * Cells count from 0. A wait that does not end fails the test and prints the screen. */
#ifndef CHOMP3_TESTS_SUPPORT_TERMINAL_H
#define CHOMP3_TESTS_SUPPORT_TERMINAL_H

#include "support/emulator.h"
#include "support/job.h"
#include "support/link.h"
#include "term/common/event.h"

enum { TERMINAL_MAX_WORDS = 32 };

struct terminal_setup {
    const char *program; /* NULL for the one under test */
    const char *arguments[TERMINAL_MAX_WORDS];
    /* "NAME=value", or "NAME" to unset it, on top of TERM=xterm-256color, LC_ALL=C.UTF-8 and
     * ESCDELAY=50. */
    const char *environment[TERMINAL_MAX_WORDS];
    int columns, rows; /* 0 for 80 and 24 */
    struct model model;
    bool no_pixel_size;              /* the device gives the size in cells alone */
    int device_width, device_height; /* what else it gives, in pixels, if not the truth */
    bool hold_replies;               /* they stay in the emulator; may be changed later */
    double round_trip;               /* in seconds */
    double bits_a_second;
};

struct terminal {
    struct terminal_setup setup;
    struct emulator emulator;
    struct job job;
    size_t received; /* bytes so far */

    struct link up, down;
    struct buffer unwritten;
};

#define TERMINAL(...) terminal_start(&(struct terminal_setup){__VA_ARGS__})
struct terminal *terminal_start(const struct terminal_setup *setup);

/* Kills the program if it is still there. */
void terminal_free(struct terminal *terminal);

/* Presses Ctrl+C, requires status 0, and frees the terminal. */
void terminal_quit(struct terminal *terminal);

/* Bytes as they are: typed text, a paste in its brackets, part of a sequence. */
void terminal_send(struct terminal *terminal, const char *bytes);

/* Keys between spaces, named as in `struct key`. */
void terminal_keys(struct terminal *terminal, const char *names);
void terminal_mouse(struct terminal *terminal, enum mouse_action action, int x, int y);
void terminal_click(struct terminal *terminal, int x, int y);
void terminal_resize(struct terminal *terminal, int columns, int rows);

/* Waits until a whole frame shows the text, or no longer shows it. */
void terminal_await(struct terminal *terminal, const char *text);
void terminal_await_gone(struct terminal *terminal, const char *text);

/* Waits for any condition, which is tried between frames. */
#define terminal_until(terminal, condition)                                   \
    for (const double since_ = terminal_wait_begins(terminal); !(condition);) \
    terminal_wait_more((terminal), since_, #condition)
double terminal_wait_begins(struct terminal *terminal);
void terminal_wait_more(struct terminal *terminal, double since, const char *for_what);

/* Waits until the program has read all that was sent, has gone to sleep and sends no more. */
void terminal_settle(struct terminal *terminal);

/* Carries bytes both ways for a fixed time: for showing that nothing happens. */
void terminal_pass_time(struct terminal *terminal, double seconds);

/* Returns the exit status, or 128 plus the signal, once all of the output is on the screen. */
int terminal_await_exit(struct terminal *terminal);

bool terminal_shows(struct terminal *terminal, const char *text);

struct place {
    int x, y;
};

/* Waits for the text, and gives the cell where it first starts. */
struct place terminal_find(struct terminal *terminal, const char *text);

struct cell terminal_cell(const struct terminal *terminal, int x, int y);

/* The screen, a line for each row. It is good until the next call on the terminal. */
const char *terminal_text(struct terminal *terminal);

/* Like require(), but prints the screen too. */
#define terminal_require(terminal, condition, ...) \
    ((condition) ? (void)0 : (terminal_print(terminal), (void)ck_abort_msg(__VA_ARGS__)))
void terminal_print(struct terminal *terminal);

enum { TERMINAL_PATH_SIZE = 4096 };

/* Gives the path of another program to run. Without it the test is skipped, as by test_can_run().
 */
bool terminal_find_program(const char *name, char path[TERMINAL_PATH_SIZE]);

/* What the program has used so far, in all its threads. */
double terminal_cpu_seconds(const struct terminal *terminal);

#endif
