/* From cells to the bytes that show them, through curses. The caller sends the bytes. */
#ifndef CHOMP3_TERM_SCREEN_H
#define CHOMP3_TERM_SCREEN_H

#include "base/buffer.h"
#include "gfx/grid.h"
#include "gfx/rect.h"

struct screen;

/* An unknown type of terminal is taken for a common one. */
enum status screen_open(const char *type, struct screen **opened, struct cause *cause);
void screen_free(struct screen *screen);

/* From the user's own screen and cursor, and back. The bytes are good until the next call. */
const struct buffer *screen_enter(struct screen *screen);
const struct buffer *screen_leave(struct screen *screen);

/* Bytes that do the work of screen_leave(), for when curses cannot be called. */
const char *screen_farewell(const struct screen *screen);

enum colour_depth screen_depth(const struct screen *screen);

/* A size of 0 keeps the one that there is. Returns the screen's extent. */
struct rect screen_resize(struct screen *screen, int columns, int rows);

/* Makes the next screen_draw() clear the screen first, which also wipes any image. */
void screen_forget(struct screen *screen);

/* Cells that are left to a picture: they are blanked once, and not touched again. */
struct opening {
    struct rect area;
    bool keep_glyphs; /* draw the cells in it that are not blank */
};

/* Appends what has changed. After a failure, call screen_forget(). */
enum status screen_draw(struct screen *screen, const struct grid *grid, struct opening opening,
                        struct buffer *out);

#endif
