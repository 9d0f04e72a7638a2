#include "term/common/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "base/integer.h"

#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
/* Clicks, drags and hovers, of which a terminal keeps the last that it knows; in SGR form. */
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1003l\033[?1002l\033[?1000l\033[?1006l"
/* Ends an image and a synchronized frame that were cut short. */
#define BREAK_OFF "\033\\\033[?2026l"

static struct termios former_settings;
static atomic_bool is_raw;
static const char *_Atomic rescue_images, *_Atomic rescue_screen;
static bool is_lost;

bool tty_open(void)
{
    is_lost = false;
    return isatty(STDOUT_FILENO) && tcgetattr(STDIN_FILENO, &former_settings) == 0;
}

int tty_borrow_output(void)
{
    const int terminal = isatty(STDOUT_FILENO) ? -1 : open("/dev/tty", O_WRONLY);
    if (terminal < 0)
        return -1;
    const int former = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    if (former >= 0)
        dup2(terminal, STDOUT_FILENO);
    close(terminal);
    return former;
}

void tty_return_output(int former)
{
    if (former >= 0) {
        dup2(former, STDOUT_FILENO);
        close(former);
    }
}

bool tty_make_raw(void)
{
    struct termios raw = former_settings;
    raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR | ISTRIP);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG | IEXTEN);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    if (tcsetattr(STDIN_FILENO, TCSANOW, &raw) != 0) {
        is_lost |= errno != EINTR;
        return false;
    }
    is_raw = true;
    return true;
}

void tty_restore_settings(void)
{
    if (atomic_exchange(&is_raw, false))
        tcsetattr(STDIN_FILENO, TCSANOW, &former_settings);
}

void tty_set_modes(bool paste, bool mouse)
{
    tty_print(paste ? PASTE_ON : PASTE_OFF);
    tty_print(mouse ? MOUSE_ON : MOUSE_OFF);
}

void tty_set_rescue_images(const char *images)
{
    rescue_images = images;
}

void tty_set_rescue_screen(const char *screen)
{
    rescue_screen = screen;
}

/* Waits up to a second. */
static bool wait_for_room(void)
{
    fd_set writable;
    FD_ZERO(&writable);
    FD_SET(STDOUT_FILENO, &writable);
    const struct timespec limit = {.tv_sec = 1};
    return pselect(STDOUT_FILENO + 1, NULL, &writable, NULL, &limit, NULL) > 0;
}

void tty_rescue(void)
{
    if (!is_raw)
        return;
    const char *const parts[] = {BREAK_OFF PASTE_OFF MOUSE_OFF, rescue_images, rescue_screen};
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    for (size_t at = 0; at < COUNT_OF(parts); at++)
        if (parts[at] &&
            (!wait_for_room() || write(STDOUT_FILENO, parts[at], strlen(parts[at])) < 0))
            break;
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    tcflush(STDIN_FILENO, TCIFLUSH);
    tty_restore_settings();
}

struct tty_size tty_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0)
        return (struct tty_size){0};
    return (struct tty_size){size.ws_col, size.ws_row, size.ws_xpixel, size.ws_ypixel};
}

bool tty_wait(int other, int another, double seconds)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    if (other >= 0)
        FD_SET(other, &readable);
    if (another >= 0)
        FD_SET(another, &readable);
    struct timespec limit = {0};
    if (seconds > 0 && isfinite(seconds))
        limit = (struct timespec){(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)};
    return pselect(max_int(STDIN_FILENO, max_int(other, another)) + 1, &readable, NULL, NULL,
                   seconds == INFINITY ? NULL : &limit, NULL) > 0 &&
           FD_ISSET(STDIN_FILENO, &readable);
}

size_t tty_read(char *bytes, size_t size)
{
    if (is_lost || !tty_wait(-1, -1, 0))
        return 0;
    const ssize_t count = read(STDIN_FILENO, bytes, size);
    if (count > 0)
        return (size_t)count;
    /* A dropped link does not always bring SIGHUP, and a dead terminal is readable for ever. */
    is_lost = count == 0 || (errno != EINTR && errno != EAGAIN);
    return 0;
}

static void write_all(const char *bytes, size_t length)
{
    for (size_t sent = 0; sent < length && !is_lost;) {
        const ssize_t count = write(STDOUT_FILENO, bytes + sent, length - sent);
        if (count >= 0)
            sent += (size_t)count;
        else if (errno == EAGAIN)
            wait_for_room();
        else
            is_lost = errno != EINTR;
    }
}

void tty_write(const struct buffer *bytes)
{
    write_all(bytes->bytes, bytes->length);
}

void tty_print(const char *text)
{
    write_all(text, strlen(text));
}

bool tty_is_lost(void)
{
    return is_lost;
}
