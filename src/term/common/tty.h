/* The device behind standard input and output: its settings, modes, size and bytes. The state is
 * the process's own, since a signal handler must reach it. */
#ifndef CHOMP3_TERM_COMMON_TTY_H
#define CHOMP3_TERM_COMMON_TTY_H

#include "base/buffer.h"

/* Any of them is 0 where the device does not know it. */
struct tty_size {
    int columns, rows;
    int width, height; /* in pixels */
};

/* Notes the settings to come back to. False unless input and output are both terminals. */
bool tty_open(void);

/* Points standard output, if it is no terminal, at the user's. Give the result to the second
 * function, which undoes that. */
int tty_borrow_output(void);
void tty_return_output(int former);

/* In the background, this stops the job until it is in the foreground. False if a signal cuts that
 * short, or the link is lost. */
bool tty_make_raw(void);
void tty_restore_settings(void);

/* Bracketed paste, and reports of the mouse. */
void tty_set_modes(bool paste, bool mouse);

/* What tty_rescue() must send: `images` deletes them, and `screen` undoes the work of curses. Both
 * strings must last until they are replaced. */
void tty_set_rescue_images(const char *images);
void tty_set_rescue_screen(const char *screen);

/* Gives a raw terminal back from any state, and never blocks for long. Async-signal-safe. */
void tty_rescue(void);

struct tty_size tty_size(void);

/* Sleeps until there is input, another descriptor (unless -1) is readable, a signal comes, or
 * `seconds` have passed (unless infinite). True if there is input. */
bool tty_wait(int other, int another, double seconds);

/* Takes what has arrived, without waiting. */
size_t tty_read(char *bytes, size_t size);
void tty_write(const struct buffer *bytes);
void tty_print(const char *text);

/* True once a read or a write has shown that the link is gone. */
bool tty_is_lost(void);

#endif
