/* Cells on the terminal, through curses. */
#ifndef CHOMP3_TERM_SCREEN_H
#define CHOMP3_TERM_SCREEN_H

#include "gfx/grid.h"
#include "gfx/rect.h"

struct screen;

/* Takes over the screen of a raw terminal. An unknown type is taken for a common one. */
enum status screen_open(const char *type, struct screen **screen, struct cause *cause);
void screen_free(struct screen *screen);

/* To the user's own screen and cursor, and back. */
void screen_leave(struct screen *screen);
void screen_return(struct screen *screen);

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

/* Returns the number of cells that changed, which screen_flush() sends. */
int screen_draw(struct screen *screen, const struct grid *grid, struct opening opening);
void screen_flush(struct screen *screen);

#endif
