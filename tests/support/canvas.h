/* The images on a terminal's screen, decoded from kitty commands and from sixel. Whatever breaks
 * the rules of a protocol fails the test. */
#ifndef CHOMP3_TESTS_SUPPORT_CANVAS_H
#define CHOMP3_TESTS_SUPPORT_CANVAS_H

#include "base/buffer.h"
#include "gfx/image.h"
#include "gfx/rect.h"
#include "term/event.h"

struct rgba {
    uint8_t red, green, blue, alpha;
};

struct bitmap {
    struct rect extent; /* on the screen */
    struct rgba *pixels;
};

enum { CANVAS_MAX_ID = 64 };

/* {0} has no size. All places are in pixels. */
struct canvas {
    struct bitmap painted;               /* by sixel, over the whole screen */
    struct bitmap images[CANVAS_MAX_ID]; /* kitty's, by id */
    long depths[CANVAS_MAX_ID];
    struct buffer keys, payload; /* of an image that is arriving in chunks */
};

/* Has this build the library for a protocol? Then so has the program under test. */
bool canvas_knows(enum graphics protocol);

void canvas_resize(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);

/* A command, from after its "ESC _ G" to before its ST, with the cursor at `x`, `y`. */
void canvas_kitty(struct canvas *canvas, const char *command, int x, int y);
void canvas_delete_images(struct canvas *canvas);

/* A whole sixel sequence, which may use so many colours. Returns what it covers. */
struct rect canvas_sixel(struct canvas *canvas, const struct buffer *sequence, int colours, int x,
                         int y);
void canvas_erase(struct canvas *canvas, struct rect part);

/* The topmost colour; false where there is none. `covered` says that the cell there has a glyph or
 * a background of its own. */
bool canvas_pixel(const struct canvas *canvas, int x, int y, bool covered, struct rgb *colour);
bool canvas_is_empty(const struct canvas *canvas);

/* Sixel gives colours in per cent, which loses a little. */
bool canvas_colours_match(struct rgb a, struct rgb b);

#endif
