/* The terminal: taking it over, reading it, showing cells and pictures, and giving it back on every
 * way out, signals included. A process has one at a time. */
#ifndef CHOMP3_TERM_TERM_H
#define CHOMP3_TERM_TERM_H

#include "base/buffer.h"
#include "gfx/image.h"
#include "gfx/rect.h"
#include "term/common/term_options.h"

struct term;

/* Asks the terminal what it can do, but does not wait for the answers. STATUS_UNSUPPORTED if there
 * is no terminal, or it cannot address the screen; STATUS_INVALID if `graphics` names a protocol
 * that this build lacks. */
enum status term_open(const struct term_options *options, struct term **opened,
                      struct cause *cause);

/* Restores the terminal. If a signal caused EVENT_END, the process then dies of it, so that the
 * shell sees what ended it: tidy up first. */
void term_close(struct term *term);

/* Opens the terminal, waits for its answers, closes it, and appends them to `report` with what they
 * add up to. Standard output may be a file or a pipe. */
enum status term_diagnose(const struct term_options *options, struct buffer *report,
                          struct cause *cause);

struct traits term_traits(const struct term *term);

/* Sleeps until there may be events, term_ready() turns true, term_wake() is called, or `seconds`
 * have passed. Negative `seconds` set no limit. */
void term_wait(struct term *term, double seconds);

/* Ends a term_wait(), or the next one. Any thread may call this. */
void term_wake(struct term *term);

/* Takes the next event without waiting; false when there is none. */
bool term_next_event(struct term *term, struct event *event);

/* False while a frame is on its way. Drawing only when ready is what skips stale frames. */
bool term_ready(const struct term *term);

/* Shows the grid, and sends only what has changed. A picture, if not NULL, fills the cells of
 * `area`; it shows in the blank ones, and any other glyph, even a no-break space, hides it. */
void term_present(struct term *term, const struct grid *grid, const struct picture *picture,
                  struct rect area);

/* Makes the next term_present() send everything again. */
void term_forget_screen(struct term *term);

/* Gives the terminal back and stops the process. EVENT_TRAITS follows when it is continued. */
void term_suspend(struct term *term);

void term_set_mouse(struct term *term, bool on);

/* Offers text to the clipboard of the user's own machine (OSC 52). */
void term_copy(struct term *term, const char *text);

#endif
