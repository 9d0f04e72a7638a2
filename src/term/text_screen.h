/* From cells to the bytes that show them, through curses. The caller sends the bytes. */
#ifndef CHOMP3_TERM_TEXT_SCREEN_H
#define CHOMP3_TERM_TEXT_SCREEN_H

#include "base/buffer.h"
#include "gfx/grid.h"
#include "gfx/rect.h"

struct text_screen;

/* An unknown type of terminal is taken for a common one. */
enum status text_screen_open(const char *type, struct text_screen **opened, struct cause *cause);
void text_screen_free(struct text_screen *screen);

/* From the user's own screen and cursor. The bytes are good until the next call. */
const struct buffer *text_screen_enter(struct text_screen *screen);

/* Back to them. It gives the bytes of text_screen_farewell(), which a signal handler may send. */
const char *text_screen_leave(struct text_screen *screen);
const char *text_screen_farewell(const struct text_screen *screen);

/* The type in use. */
const char *text_screen_type(const struct text_screen *screen);
enum colour_depth text_screen_depth(const struct text_screen *screen);

/* A size of 0 keeps the one that there is. Returns the screen's extent. */
struct rect text_screen_resize(struct text_screen *screen, int columns, int rows);

/* Makes the next text_screen_draw() clear the screen first, which also wipes any image. */
void text_screen_forget(struct text_screen *screen);

/* Makes it write these rows again, and leave the others. */
void text_screen_forget_last_rows(struct text_screen *screen, int count);

/* Cells that are left to a picture: they are blanked once, and not touched again. */
struct opening {
    struct rect area;
    bool keep_glyphs; /* draw the cells in it that are not blank */
};

/* Appends what has changed. After a failure, call text_screen_forget(). */
enum status text_screen_draw(struct text_screen *screen, const struct grid *grid,
                             struct opening opening, struct buffer *out);

#endif
